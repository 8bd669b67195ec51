import { amountsOf } from '#domain/plans/log/amounts.ts';
import { stateOn } from '#domain/plans/log/habit-day.ts';
import type { Action } from '#domain/plans/plan.ts';
import { dateOf, type Day } from '#domain/plans/schedules/calendars.ts';
import { scheduleOf } from '#domain/plans/schedules/schedule.ts';
import type { Viewer } from '#domain/plans/viewer.ts';

/** A day that was due and not done looks like one that is still to come: nothing marks a miss. */
export type DayLook = 'done' | 'partly' | 'skipped' | 'due' | 'free';

export function lookOf(action: Action, { doer }: Viewer, day: Day): DayLook {
  const date = dateOf(day);
  const state = stateOn(action, doer, date);
  if (state !== 'open') return state;
  if (amountsOf(action, doer)?.has(date)) return 'partly';
  return scheduleOf(action).has(day) ? 'due' : 'free';
}
