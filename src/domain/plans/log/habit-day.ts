import type { CalendarDate } from '../../calendar-date.ts';
import type { Doer } from '../../documents/doer.ts';
import type { Action } from '../plan.ts';
import { dateOf, dayOf } from '../schedules/calendars.ts';
import type { Quota } from '../schedules/repeat.ts';
import { periodOf, scheduleOf } from '../schedules/schedule.ts';
import { keptForViewer, type Viewer } from '../viewer.ts';
import { amountsOf } from './amounts.ts';
import { type DayState, markOn } from './marks.ts';

/** Whether a doer's amounts on a date reach a habit's quantity for one day. */
export function isReachedOn(action: Action, doer: Doer, date: CalendarDate): boolean {
  const { repeat, quantity } = action;
  return Boolean(repeat && quantity && (amountsOf(action, doer)?.get(date) ?? 0) >= quantity);
}

export function stateOn(action: Action, doer: Doer, date: CalendarDate): DayState {
  return isReachedOn(action, doer, date) ? 'done' : markOn(action, doer, date);
}

/** A habit on one date. */
export interface HabitDay {
  date: CalendarDate;
  state: DayState;
  /** Whether its rule names the date, or its week or month still has room or has this date marked. */
  isDue: boolean;
  /** With how many days of its week or month are done. */
  quota?: Quota & { done: number };
}

export function habitOn(action: Action, { doer, weekStart }: Viewer, date: CalendarDate): HabitDay {
  const [schedule, day, state] = [scheduleOf(action), dayOf(date), stateOn(action, doer, date)];
  const quota = schedule.quotaOn(day);
  if (!quota) return { date, state, isDue: schedule.has(day) };
  const { first, length } = periodOf(quota, day, weekStart);
  let done = 0;
  for (let at = first; at < first + length; at += 1)
    done += Number(stateOn(action, doer, dateOf(at)) === 'done');
  return { date, state, isDue: done < quota.times || state !== 'open', quota: { ...quota, done } };
}

/** The day that a habit's box stands for: today, or a rare day that stays due. */
export const currentHabitDay = keptForViewer((action: Action, viewer): HabitDay => {
  const date = dateOf(scheduleOf(action).currentDay(dayOf(viewer.today)));
  return habitOn(action, viewer, date);
});
