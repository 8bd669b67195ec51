import type { Doer } from '../../documents/doer.ts';
import type { Action } from '../plan.ts';
import { type Day, dayOf } from '../schedules/calendars.ts';
import { HORIZON_DAYS, periodOf, scheduleOf } from '../schedules/schedule.ts';
import { keptForViewer } from '../viewer.ts';
import { amountsOf } from './amounts.ts';
import { isReachedOn } from './habit-day.ts';
import { type DayState, marksOf } from './marks.ts';

/** Each day that counts moves the strength this share of the way to 1, or to 0 if it was missed. */
const STEP = 0.05;

export interface HabitRecord {
  /** The days done up to today, whether or not they were due. */
  done: Day[];
  /** How many were done or missed. Skipped and paused days are neither, and today is not yet missed. */
  counted: number;
  /** A day for each that counts, and for each still to come if the habit has an end. */
  planned: Day[];
  /** From 0 to 1. */
  strength: number;
}

function statesOf(action: Action, doer: Doer): Map<Day, DayState> {
  const states = new Map(marksOf(action, doer).map(([date, state]) => [dayOf(date), state]));
  for (const date of amountsOf(action, doer)?.keys() ?? []) {
    if (isReachedOn(action, doer, date)) states.set(dayOf(date), 'done');
  }
  return states;
}

/** A week or month of a habit that has a quota. */
interface Period {
  last: Day;
  /** The share of the quota that its days add up to, less skipped and paused ones. */
  share: number;
  done: number;
  /** Its days from today on that could still be done. */
  left: number;
}

export const habitRecord = keptForViewer(
  (action: Action, { doer, today: date, weekStart }): HabitRecord => {
    const [schedule, states, today] = [scheduleOf(action), statesOf(action, doer), dayOf(date)];
    const record: HabitRecord = { done: [], counted: 0, planned: [], strength: 0 };
    const hasEnd = schedule.last <= today + HORIZON_DAYS;
    function count(day: Day, isDone: boolean): void {
      if (isDone) record.done.push(day);
      record.counted += 1;
      record.planned.push(day);
      record.strength += (Number(isDone) - record.strength) * STEP;
    }
    function close({ last, share, done, left }: Period): void {
      const short = Math.round(share) - done;
      for (let at = 0; at < short; at += 1) {
        if (at < short - left) count(Math.min(last, today), false);
        else if (hasEnd) record.planned.push(last);
      }
    }

    let first = Math.min(schedule.first, today);
    for (const day of states.keys()) first = Math.min(first, day);
    // A running week or month is followed to its end, to learn whether there is still time in it.
    const last = Math.max(today + 31, hasEnd ? schedule.last : 0);
    let period: Period | undefined;
    for (let day = Math.max(first, today - HORIZON_DAYS); day <= last; day += 1) {
      const state = states.get(day);
      const isDone = state === 'done' && day <= today;
      const quota = state === 'skipped' ? undefined : schedule.quotaOn(day);
      if (period && day > period.last) {
        close(period);
        period = undefined;
      }
      if (quota) {
        const span = periodOf(quota, day, weekStart);
        period ??= { last: span.first + span.length - 1, share: 0, done: 0, left: 0 };
        period.share += quota.times / span.length;
        period.done += Number(isDone);
        period.left += Number(!isDone && day >= today);
      }
      if (isDone) count(day, true);
      else if (state === 'skipped' || !schedule.has(day)) continue;
      else if (day < today) count(day, false);
      else if (hasEnd) record.planned.push(day);
    }
    if (period) close(period);
    return record;
  },
);
