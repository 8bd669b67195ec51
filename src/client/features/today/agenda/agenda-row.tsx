import { Plural, Trans } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { permissionIn } from '#client/offline/views.ts';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { type CalendarDate, daysBetween } from '#domain/calendar-date.ts';
import { editAction } from '#domain/plans/commands.ts';
import type { Action, Plan } from '#domain/plans/plan.ts';
import type { AgendaItem } from '#domain/today/agenda.ts';
import styles from './agenda-row.module.css';

function When({ action, today }: { action: Action; today: CalendarDate }): ReactElement {
  if (action.complete) return <Trans>Done</Trans>;
  if (!action.endDate) return <Trans>Started</Trans>;
  if (action.endDate === today) return <Trans>Due today</Trans>;
  const days = Math.abs(daysBetween(today, action.endDate));
  if (action.endDate > today)
    return <Plural value={days} one="Due tomorrow" other="Due in # days" />;
  return <Plural value={days} one="Was due yesterday" other="Was due # days ago" />;
}

interface AgendaRowProps {
  item: AgendaItem<ShownAs<Plan>>;
  today: CalendarDate;
  onTick: (actionId: string) => void;
  /** A menu, at the row's end. */
  children?: ReactNode;
}

/** An action away from its plan: it is ticked here, and its name leads to its place there. */
export function AgendaRow({ item, today, onTick, children }: AgendaRowProps): ReactElement {
  const { plan, action, urgency } = item;
  const { id: actionId, name, weight, executor } = action;
  const { run } = useCommands(plan.id);
  function tick(complete: boolean): void {
    onTick(actionId);
    run(editAction, { actionId, complete, completedOn: complete ? today : null });
  }
  return (
    <li className={styles.row} data-urgency={action.complete ? 'done' : urgency}>
      <Checkbox
        label={name}
        hideLabel
        checked={action.complete}
        disabled={permissionIn(plan) === 'read'}
        onChange={tick}
      />
      <Link to="/content/preparation/salplan/$id" params={{ id: plan.id }} hash={actionId}>
        <span className={styles.name}>
          <bdi>{name}</bdi>
        </span>
        <small className={styles.facts}>
          <span className={styles.when}>
            <When action={action} today={today} />
          </span>
          {weight !== null && (
            <span>
              <Trans>Weight {weight}</Trans>
            </span>
          )}
          <bdi>{plan.data.name}</bdi>
          {executor && <bdi>{executor}</bdi>}
        </small>
      </Link>
      {children}
    </li>
  );
}
