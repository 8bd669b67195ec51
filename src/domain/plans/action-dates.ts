import { msg } from '@lingui/core/macro';
import { AppError } from '../app-error.ts';
import type { CalendarDate } from '../calendar-date.ts';
import type { Action } from './plan.ts';

type Dates = Pick<Action, 'startDate' | 'endDate'>;

export function endsBeforeStart({ startDate, endDate }: Dates): boolean {
  return startDate !== null && endDate !== null && endDate < startDate;
}

/**
 * Refuses a date just `chosen` for an action that would then have these dates. Only forms check
 * this: by the time a change reaches the server, its dates may have passed.
 */
export function checkDates(dates: Dates, chosen: CalendarDate, earliest: CalendarDate): void {
  if (chosen < earliest) throw new AppError(400, 'pastDate', msg`The date cannot be in the past.`);
  if (endsBeforeStart(dates)) {
    throw new AppError(400, 'dateOrder', msg`The end date cannot be before the start date.`);
  }
}
