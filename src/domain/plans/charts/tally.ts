import type { CalendarDate } from '../../calendar-date.ts';
import { type ActionStatus, statusOf } from '../action-status.ts';
import { passesFilter, type PlanFilter } from '../filter.ts';
import { type Action, type Goal, goalsOf, type Plan } from '../plan.ts';

/** The sums that the charts are drawn from. An action's points are its weight. */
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

function count(tally: Tally, action: Action, today: CalendarDate): void {
  const { weight, executor, complete } = action;
  add(tally.statuses, statusOf(action, today), 1);
  if (!weight) return;
  add(tally.points, executor ?? '', weight);
  const due = action.endDate ?? action.startDate;
  if (due) add(tally.plannedOn, due, weight);
  if (!complete) return;
  add(tally.donePoints, executor ?? '', weight);
  // An imported action has no date for its tick. A tick from another time zone can be tomorrow's.
  const done = action.completedOn ?? due ?? today;
  add(tally.completedOn, done < today ? done : today, weight);
}

// Goals are immutable and shared between versions, so a tick recounts only its own goal.
const counted = new WeakMap<Goal, { view: string; tally: Tally }>();

export function tallyOf(plan: Plan, filter: PlanFilter, today: CalendarDate): Tally {
  const view = JSON.stringify([filter, today]);
  const whole = emptyTally();
  for (const goal of goalsOf(plan)) {
    let known = counted.get(goal);
    if (known?.view !== view) {
      known = { view, tally: emptyTally() };
      for (const action of goal.actions) {
        if (passesFilter(action, filter)) count(known.tally, action, today);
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

/** Hides the error in a sum such as 0.1 + 0.2. */
export function rounded(points: number): number {
  return Math.round(points * 1e4) / 1e4;
}
