import type { CalendarDate } from '../calendar-date.ts';
import type { Action } from '../plans/plan.ts';

export type Dates = Pick<Action, 'startDate' | 'endDate'>;

/**
 * The dates of an action that is moved `to` a day. `from` is the day on which she sees it: before its end
 * date that moves its start, and a deadline stays unless the start would pass it. Moved to that same
 * day, it becomes due then.
 */
export function datesMoved(
  { startDate, endDate }: Dates,
  from: CalendarDate | undefined,
  to: CalendarDate,
): Dates {
  if (from && to !== from && startDate && startDate <= from && (!endDate || from < endDate))
    return { startDate: to, endDate: endDate && endDate < to ? to : endDate };
  const isOneDay = startDate !== null && startDate === endDate;
  return { startDate: startDate && (isOneDay || startDate > to) ? to : startDate, endDate: to };
}
