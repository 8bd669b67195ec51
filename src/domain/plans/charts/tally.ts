import type { CalendarDate } from '../../calendar-date.ts';
import { type ActionStatus, statusOf } from '../action-status.ts';
import { passesFilter, type PlanFilter } from '../filter.ts';
import { finishingEntry, isFinished } from '../log/amounts.ts';
import { habitRecord } from '../log/habit-record.ts';
import { type Action, type Goal, goalsOf, type Plan, pointsOf } from '../plan.ts';
import { dateOf } from '../schedules/calendars.ts';
import type { Viewer } from '../viewer.ts';

/** The sums that the charts are drawn from. A habit has its points for each of its days. */
export interface Tally {
  statuses: Map<ActionStatus, number>;
  /** By executor as typed, or '' for none. */
  points: Map<string, number>;
  donePoints: Map<string, number>;
  plannedOn: Map<CalendarDate, number>;
  completedOn: Map<CalendarDate, number>;
}

const emptyTally = (): Tally => ({
  statuses: new Map(),
  points: new Map(),
  donePoints: new Map(),
  plannedOn: new Map(),
  completedOn: new Map(),
});

function add<Key>(sums: Map<Key, number>, key: Key, amount: number): void {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}

function addAll<Key>(sums: Map<Key, number>, more: Map<Key, number>): void {
  more.forEach((amount, key) => add(sums, key, amount));
}

function countHabit(tally: Tally, action: Action, viewer: Viewer): void {
  const { planned, done } = habitRecord(action, viewer);
  const points = pointsOf(action);
  add(tally.points, action.executor ?? '', points * planned.length);
  add(tally.donePoints, action.executor ?? '', points * done.length);
  for (const day of planned) add(tally.plannedOn, dateOf(day), points);
  for (const day of done) add(tally.completedOn, dateOf(day), points);
}

function count(tally: Tally, action: Action, viewer: Viewer): void {
  const [points, executor, { today }] = [pointsOf(action), action.executor ?? '', viewer];
  add(tally.statuses, statusOf(action, viewer), 1);
  if (!points) return;
  if (action.repeat) return countHabit(tally, action, viewer);
  add(tally.points, executor, points);
  const due = action.endDate ?? action.startDate;
  if (due) add(tally.plannedOn, due, points);
  if (!isFinished(action)) return;
  add(tally.donePoints, executor, points);
  // An imported action has no date for its tick. A tick from another time zone can be tomorrow's.
  const done = action.completedOn ?? finishingEntry(action)?.date ?? due ?? today;
  add(tally.completedOn, done < today ? done : today, points);
}

// Goals are immutable and shared between versions, so a tick recounts only its own goal.
const counted = new WeakMap<Goal, { view: string; tally: Tally }>();

export function tallyOf(plan: Plan, filter: PlanFilter, viewer: Viewer): Tally {
  const view = JSON.stringify([filter, viewer]);
  const whole = emptyTally();
  for (const goal of goalsOf(plan)) {
    let known = counted.get(goal);
    if (known?.view !== view) {
      known = { view, tally: emptyTally() };
      for (const action of goal.actions) {
        if (passesFilter(action, filter)) count(known.tally, action, viewer);
      }
      counted.set(goal, known);
    }
    addAll(whole.statuses, known.tally.statuses);
    for (const sums of ['points', 'donePoints', 'plannedOn', 'completedOn'] as const) {
      addAll(whole[sums], known.tally[sums]);
    }
  }
  return whole;
}
