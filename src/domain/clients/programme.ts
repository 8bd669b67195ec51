import type { CalendarDate } from '../calendar-date.ts';
import { actionsOf, mapActions, type Plan } from '../plans/plan.ts';
import { dateOf, dayOf } from '../plans/schedules/calendars.ts';

const LAST_DAY = dayOf('9999-12-31');

/**
 * A plan that has nothing done, with its earliest date on `start` and every other as far from it as
 * before. A habit with no start begins then. The weekdays and month days that a rule names stay.
 */
export function startingOn(plan: Plan, start: CalendarDate): Plan {
  const dates = actionsOf(plan).flatMap(({ startDate, endDate }) => [startDate, endDate]);
  const [earliest = start] = dates.filter((date) => date !== null).sort();
  const moved = (date: CalendarDate): CalendarDate =>
    dateOf(Math.min(dayOf(start) + Math.max(dayOf(date) - dayOf(earliest), 0), LAST_DAY));
  const movedUntil = (_: string, year: string, month: string, day: string): string =>
    `UNTIL=${moved(`${year}-${month}-${day}`).replaceAll('-', '')}`;
  return mapActions(plan, ({ repeatFrom: _, ...action }) => {
    const { startDate, endDate, repeat } = action;
    return {
      ...action,
      startDate: startDate ? moved(startDate) : repeat ? start : null,
      endDate: endDate && moved(endDate),
      ...(typeof repeat === 'string' && {
        repeat: repeat.replace(/UNTIL=(\d{4})(\d\d)(\d\d)/, movedUntil),
      }),
    };
  });
}
