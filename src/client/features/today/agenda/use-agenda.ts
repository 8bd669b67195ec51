import { useMemo, useState } from 'react';
import { type ShownAs, useDocuments, useSingleton } from '#client/data/use-documents.ts';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { plans } from '#domain/plans/kind.ts';
import type { Plan } from '#domain/plans/plan.ts';
import { type Agenda, agendaOn, shownPlans, type Urgency } from '#domain/today/agenda.ts';

const FIRST = 7;
const MORE = 25;

export interface LiveAgenda extends Agenda<ShownAs<Plan>> {
  today: CalendarDate;
  /** Keeps a ticked action in the list until the screen is left, and makes room for one more. */
  keep(actionId: string): void;
  /** Undefined once every action is listed. */
  showMore: (() => void) | undefined;
}

/** The head of the day's agenda, over every plan that is not hidden. */
export function useAgenda(today: CalendarDate, only?: Urgency): LiveAgenda {
  const all = useDocuments(plans);
  const { hiddenPlans } = useSingleton(preferences).data;
  const [length, setLength] = useState(FIRST);
  const [kept, setKept] = useState<ReadonlySet<string>>(new Set());
  const most = length + kept.size;
  const agenda = useMemo(
    // One more than is shown, to learn whether there are more.
    () =>
      agendaOn(shownPlans(all, { hiddenPlans }), today, {
        most: most + 1,
        only: only && [only],
        kept,
      }),
    [all, hiddenPlans, today, most, only, kept],
  );
  return {
    ...agenda,
    items: agenda.items.slice(0, most),
    today,
    keep: (actionId) => setKept(new Set(kept).add(actionId)),
    showMore: agenda.items.length > most ? () => setLength(length + MORE) : undefined,
  };
}
