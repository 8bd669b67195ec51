import { msg } from '@lingui/core/macro';
import type { CalendarDate } from '../calendar-date.ts';
import { Problem } from '../problem.ts';
import type { Action } from './plan.ts';

/**
 * Refuses a date just `chosen` for an action that would then have these dates. Only forms check
 * this: by the time a change reaches the server, its dates may have passed.
 */
export function checkDates(
  { startDate, endDate }: Pick<Action, 'startDate' | 'endDate'>,
  chosen: CalendarDate,
  today: CalendarDate,
): void {
  if (chosen < today) throw new Problem(400, 'pastDate', msg`The date cannot be in the past.`);
  if (startDate && endDate && endDate < startDate) {
    throw new Problem(400, 'dateOrder', msg`The end date cannot be before the start date.`);
  }
}
