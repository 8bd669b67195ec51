import { addDays, type CalendarDate, daysBetween } from '../../calendar-date.ts';
import { evenPaceOn, totalOf } from '../log/amounts.ts';
import type { Action } from '../plan.ts';

export interface PaceDay {
  date: CalendarDate;
  /** Null if the action has no end date. */
  pace: number | null;
  /** Null after today. */
  total: number | null;
}

/** Enough for the even pace to look straight. */
const MOST_SAMPLES = 120;

/** A measured action's running total beside the even pace. */
export function paceDays(action: Action, today: CalendarDate): PaceDay[] {
  const totals = new Map(totalOf(action).steps.map(({ entry, total }) => [entry.date, total]));
  const known = [
    ...totals.keys(),
    today,
    action.startDate ?? today,
    action.endDate ?? today,
  ].sort();
  const first = addDays(known[0] ?? today, -1);
  const span = daysBetween(first, known.at(-1) ?? today);
  const samples = Array.from({ length: MOST_SAMPLES }, (_, at) =>
    addDays(first, Math.floor((span * at) / MOST_SAMPLES)),
  );
  let total = 0;
  return [...new Set([...samples, ...known])].sort().map((date) => {
    total = totals.get(date) ?? total;
    return {
      date,
      pace: evenPaceOn(action, date) ?? null,
      total: date > today && !totals.has(date) ? null : total,
    };
  });
}
