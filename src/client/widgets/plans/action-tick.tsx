import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { todayNow } from '#client/data/use-now.ts';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { editAction } from '#domain/plans/commands.ts';
import { finishingEntry, isFinished } from '#domain/plans/log/amounts.ts';
import { setDay } from '#domain/plans/log/commands.ts';
import { currentHabitDay, isReachedOn } from '#domain/plans/log/habit-day.ts';
import type { Action } from '#domain/plans/plan.ts';
import type { Viewer } from '#domain/plans/viewer.ts';

interface ActionTickProps {
  planId: string;
  action: Action;
  viewer: Viewer;
  canEdit: boolean;
  /** Called before the change. A tick, unlike an untick, gives its way back. */
  onTick?: (undo: (() => void) | undefined) => void;
}

/** An action's box. A habit's stands for one of its days. Amounts that reach the quantity hold it ticked. */
export function ActionTick({
  planId,
  action,
  viewer,
  canEdit,
  onTick,
}: ActionTickProps): ReactElement {
  const { run } = useCommands(planId);
  const actionId = action.id;
  const day = action.repeat ? currentHabitDay(action, viewer) : undefined;
  const isReached = day
    ? isReachedOn(action, viewer.doer, day.date)
    : Boolean(finishingEntry(action));
  function set(complete: boolean): void {
    if (day) run(setDay, { actionId, date: day.date, state: complete ? 'done' : 'open' });
    else run(editAction, { actionId, complete, completedOn: complete ? todayNow() : null });
  }
  return (
    <Checkbox
      label={action.name}
      hideLabel
      checked={day ? day.state === 'done' : isFinished(action)}
      disabled={!canEdit || isReached}
      onChange={(complete) => {
        onTick?.(complete ? () => set(false) : undefined);
        set(complete);
      }}
    />
  );
}
