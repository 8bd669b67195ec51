import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Sun } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { useDocuments } from '#client/data/use-documents.ts';
import { Button } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { plans as planKind } from '#domain/plans/kind.ts';
import { isFinished } from '#domain/plans/log/amounts.ts';
import { historyOf } from '#domain/plans/log/history.ts';
import { actionsOf } from '#domain/plans/plan.ts';
import { isReadOnly, type Reader } from '#domain/plans/viewer.ts';
import {
  type Agenda,
  type AgendaList as List,
  agendaOn,
  placed,
  type Section,
  sections,
} from '#domain/today/agenda.ts';
import { AgendaGroup, AgendaList } from '../agenda/agenda-list.tsx';
import { useAgenda } from '../agenda/use-agenda.ts';
import { useReschedule } from '../agenda/use-reschedule.ts';
import { useRowTools } from '../agenda/use-row-tools.tsx';
import type { ShownPlan } from '../use-shown-plans.ts';
import styles from './portal-screen.module.css';

/** A long backlog must not push today's own work out of sight. */
const most = { delayed: 5, due: 25, habits: 100, targets: 25, ongoing: 3, undated: 3, later: 3 };

/** The lists as far as there is room. One that is cut short offers no more. */
function within(
  room: number,
  agenda: Agenda<ShownPlan>,
  listed: Section[],
): [Section, List<ShownPlan>][] {
  const lists: [Section, List<ShownPlan>][] = [];
  for (const section of listed) {
    if (room <= 0) break;
    const list = agenda[section];
    const isCut = list.items.length > room;
    lists.push([section, isCut ? { items: list.items.slice(0, room), total: 0 } : list]);
    room -= list.items.length;
  }
  return lists;
}

function DoneCount({ userId, today }: Reader): ReactElement {
  // What she did in a plan that she has since archived or hidden still counts.
  const allPlans = useDocuments(planKind);
  const done = useMemo(
    () => historyOf(allPlans, userId, [today, today]).filter(({ isDone }) => isDone).length,
    [allPlans, userId, today],
  );
  return (
    <Hint role="status">
      {done > 0 && <Plural value={done} one="# action done today" other="# actions done today" />}
    </Hint>
  );
}

interface DayListsProps {
  /** The ids of what she has added since she opened the screen, which is listed first. */
  added: ReadonlySet<string>;
  /** How many rows to draw for now. */
  room: number;
}

export function DayLists({ added, room }: DayListsProps): ReactElement {
  const { t } = useLingui();
  const { tools, kept, dialog } = useRowTools();
  const { agenda, plans, reader, showMore } = useAgenda({ most, kept, leftOut: added });
  const { moveAllToToday } = useReschedule();
  const { today } = reader;
  const fresh = useMemo(() => {
    const order = [...added];
    const found = (added.size > 0 ? plans : []).flatMap((plan) =>
      actionsOf(plan.data).flatMap((one) => (added.has(one.id) ? placed(plan, one, reader) : [])),
    );
    return found.sort((a, b) => order.indexOf(a.action.id) - order.indexOf(b.action.id));
  }, [plans, added, reader]);
  const titles: Record<Section, string> = {
    delayed: t`Overdue`,
    due: t`Due today`,
    habits: t`Habits`,
    targets: t`Measured goals`,
    ongoing: t`Under way`,
    undated: t`Any time`,
    later: t`Coming up`,
  };
  const filled = sections.filter((section) => agenda[section].total > 0);
  const isClear = fresh.length === 0 && filled.every((section) => section === 'later');
  const listed = filled.filter((section) => isClear || section !== 'later');

  function moveAll(): void {
    const editable = plans.filter((plan) => !isReadOnly(plan));
    const { delayed } = agendaOn(editable, reader, { most: { delayed: Infinity }, leftOut: added });
    moveAllToToday(delayed.items);
  }
  const canMove = agenda.delayed.items.some(
    ({ plan, action }) => !isReadOnly(plan) && !isFinished(action),
  );
  const moveButton = canMove && (
    <Button variant="quiet" onClick={moveAll}>
      <Trans>Move all to today</Trans>
    </Button>
  );
  return (
    <section aria-label={t`Today`} className={styles.lists}>
      {fresh.length > 0 && (
        <AgendaGroup title={t`Just added`}>
          <AgendaList label={t`Just added`} items={fresh} total={0} {...{ reader, tools }} />
        </AgendaGroup>
      )}
      {isClear && (
        <EmptyState icon={Sun} title={t`Nothing is due`}>
          <Trans>The day is yours. Actions appear here on their dates.</Trans>
        </EmptyState>
      )}
      {within(room, agenda, listed).map(([section, list]) => (
        <AgendaGroup
          key={section}
          title={titles[section]}
          isLate={section === 'delayed'}
          action={section === 'delayed' && moveButton}
        >
          <AgendaList
            label={titles[section]}
            on={today}
            onMore={() => showMore(section)}
            {...{ ...list, reader, tools }}
          />
        </AgendaGroup>
      ))}
      {room === Infinity && <DoneCount {...reader} />}
      {dialog}
    </section>
  );
}
