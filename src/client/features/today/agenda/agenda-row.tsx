import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { CalendarClock, FolderInput, Repeat, CalendarX2, Undo2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { IconButton } from '#client/ui/button.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { ActionTick } from '#client/widgets/plans/action-tick.tsx';
import { AddAmountButton } from '#client/widgets/plans/amount-form.tsx';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { isFinished, isMeasured } from '#domain/plans/log/amounts.ts';
import { isReadOnly, type Reader, viewerOf } from '#domain/plans/viewer.ts';
import { type Placed, sectionOf } from '#domain/today/agenda.ts';
import { isDaily } from '#domain/today/upcoming.ts';
import styles from './agenda.module.css';
import { RowFacts } from './row-facts.tsx';
import { useReschedule } from './use-reschedule.ts';
import type { RowTools } from './use-row-tools.tsx';

export interface AgendaRowProps {
  item: Placed;
  reader: Reader;
  tools: RowTools;
  /** The day that its list is for. */
  on?: CalendarDate;
  /** Set on the inbox's own screen. */
  offersFiling?: boolean;
}

/** Postpones it, or skips a habit that tomorrow brings anyway. */
function WhenButton({ item, reader, tools, on }: AgendaRowProps): ReactElement | null {
  const { t } = useLingui();
  const reschedule = useReschedule();
  const { action, day } = item;
  const { name } = action;
  if (day && (day.quota || isDaily(action) || day.state === 'skipped')) {
    const isSkipped = day.state === 'skipped';
    return (
      <IconButton
        icon={isSkipped ? Undo2 : CalendarX2}
        label={isSkipped ? t`Undo the skip of ${name}` : t`Skip ${name}`}
        onClick={() => {
          tools.keep(action.id);
          reschedule.skip(item, day);
        }}
      />
    );
  }
  // A measured action under way keeps its dates, on which its pace depends.
  if (action.repeat ? !day?.isDue : sectionOf(action, on ?? reader.today) === 'targets')
    return null;
  return (
    <IconButton
      icon={CalendarClock}
      label={t`Choose a day for ${name}`}
      aria-haspopup="dialog"
      onClick={() => tools.open({ dialog: 'when', item, on })}
    />
  );
}

/** An action away from its plan. It is ticked, edited and postponed here. */
function Row(props: AgendaRowProps): ReactElement {
  const { t } = useLingui();
  const { item, reader, tools, on, offersFiling } = props;
  const { plan, action, day } = item;
  const { id: actionId, name } = action;
  const [planId, viewer, canEdit] = [plan.id, viewerOf(plan, reader), !isReadOnly(plan)];
  const state = day?.state ?? (isFinished(action) ? 'done' : 'open');
  const isAhead = action.repeat && (!day || day.date > reader.today);
  const keep = (): void => tools.keep(actionId);
  const words = (
    <>
      <span className={styles.name}>
        <bdi>{name}</bdi>
      </span>
      <RowFacts {...{ item, viewer, on }} namesPlan={!offersFiling} />
    </>
  );
  return (
    <li id={actionId} className={styles.row} data-state={state}>
      {isAhead ? (
        <span className={styles.mark}>
          <Repeat />
        </span>
      ) : (
        <ActionTick
          {...{ planId, action, viewer, canEdit }}
          onTick={(undo) => {
            keep();
            if (undo) showToast(t`Done: “${name}”`, { action: { label: t`Undo`, run: undo } });
          }}
        />
      )}
      {canEdit ? (
        <button
          type="button"
          className={styles.words}
          aria-haspopup="dialog"
          onClick={() => tools.open({ dialog: 'edit', item })}
        >
          {words}
        </button>
      ) : (
        <Link
          to="/content/preparation/salplan/$id"
          params={{ id: planId }}
          hash={actionId}
          className={styles.words}
        >
          {words}
        </Link>
      )}
      {canEdit && isMeasured(action) && !isAhead && (
        <AddAmountButton
          {...{ planId, action }}
          date={day && day.date < reader.today ? day.date : undefined}
          onAdded={keep}
        />
      )}
      {offersFiling && (
        <IconButton
          icon={FolderInput}
          label={t`File ${name} under a goal`}
          aria-haspopup="dialog"
          onClick={() => tools.open({ dialog: 'file', item })}
        />
      )}
      {canEdit && state !== 'done' && <WhenButton {...props} />}
    </li>
  );
}

function shownBy({ item: { plan, action, day }, reader, tools, on }: AgendaRowProps): unknown[] {
  const owner = plan.access?.owner?.name;
  return [plan.id, plan.data.name, owner, isReadOnly(plan), action, day, reader, tools, on];
}

/** Each tick makes a new plan, which must not redraw the plan's other rows. */
export const AgendaRow = memo(Row, (before, after) => {
  const shown = shownBy(after);
  return shownBy(before).every((value, at) => value === shown[at]);
});
