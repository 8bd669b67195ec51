import { addDays, type CalendarDate } from '../../calendar-date.ts';
import { rounded } from '../plan.ts';
import type { Tally } from './tally.ts';

export interface BurnUpDay {
  date: CalendarDate;
  /** The points of all actions that were due by this day. */
  planned: number;
  /** Null after today. */
  completed: number | null;
}

/** Running totals from zero, on each day that changes one and today. Empty if there are none. */
export function burnUp({ plannedOn, completedOn }: Tally, today: CalendarDate): BurnUpDay[] {
  if (plannedOn.size + completedOn.size === 0) return [];
  const dates = [...new Set([...plannedOn.keys(), ...completedOn.keys(), today])].sort();
  dates.unshift(addDays(dates[0] ?? today, -1));
  let planned = 0;
  let completed = 0;
  return dates.map((date) => {
    planned += plannedOn.get(date) ?? 0;
    completed += completedOn.get(date) ?? 0;
    return { date, planned: rounded(planned), completed: date > today ? null : rounded(completed) };
  });
}
