import { amountsOf, isFinished, isMeasured } from '../../plans/log/amounts.ts';
import { habitOn } from '../../plans/log/habit-day.ts';
import { type Action, type Goal, goalsOf, type Plan } from '../../plans/plan.ts';
import type { Viewer } from '../../plans/viewer.ts';

const timed = new WeakMap<Goal, Action[]>();

/** The actions that have a reminder. Only a goal that has changed is read again. */
export function remindingActions(plan: Plan): Action[] {
  return goalsOf(plan).flatMap((goal) => {
    const actions = timed.get(goal) ?? goal.actions.filter(({ remindAt }) => remindAt);
    timed.set(goal, actions);
    return actions;
  });
}

export function reminderTimesOf(plan: Plan): Set<string> {
  return new Set(remindingActions(plan).flatMap(({ remindAt }) => remindAt ?? []));
}

/**
 * A habit reminds on its days, and a measured action on each day that has no amount yet. Any other
 * reminds on its end date, or else its start date, or with neither on every day. None does once it is done.
 */
export function remindsToday(action: Action, viewer: Viewer): boolean {
  const [{ startDate, endDate }, { today, doer }] = [action, viewer];
  if (action.repeat) {
    const { isDue, state } = habitOn(action, viewer, today);
    return isDue && state === 'open';
  }
  if (isFinished(action)) return false;
  if (!isMeasured(action)) return (endDate ?? startDate ?? today) === today;
  return (
    (startDate ?? today) <= today &&
    (endDate ?? today) >= today &&
    !amountsOf(action, doer)?.has(today)
  );
}
