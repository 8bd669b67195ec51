import { useMemo, useState } from 'react';
import { useReader } from '#client/data/use-reader.ts';
import type { Reader } from '#domain/plans/viewer.ts';
import { type Agenda, agendaOn, type AgendaView, type Section } from '#domain/today/agenda.ts';
import { type ShownPlan, useShownPlans } from '../use-shown-plans.ts';
import { MORE_ROWS } from './agenda-list.tsx';

export interface LiveAgenda {
  agenda: Agenda<ShownPlan>;
  plans: ShownPlan[];
  reader: Reader;
  showMore: (section: Section) => void;
}

/** The heads of the day's lists. `most` is how long each is at first. */
export function useAgenda({ most: first, kept, leftOut }: AgendaView): LiveAgenda {
  const reader = useReader();
  const plans = useShownPlans();
  const [most, setMost] = useState(first);
  const agenda = useMemo(
    () => agendaOn(plans, reader, { most, kept, leftOut }),
    [plans, reader, most, kept, leftOut],
  );
  const showMore = (section: Section): void =>
    setMost({ ...most, [section]: (most[section] ?? 0) + MORE_ROWS });
  return { agenda, plans, reader, showMore };
}
