import type { CalendarDate } from '../calendar-date.ts';
import { isFinished } from '../plans/log/amounts.ts';
import { habitOn } from '../plans/log/habit-day.ts';
import type { DateRange } from '../plans/log/history.ts';
import { type Action, actionsOf, pointsOf } from '../plans/plan.ts';
import { dateOf, dayOf } from '../plans/schedules/calendars.ts';
import { scheduleOf } from '../plans/schedules/schedule.ts';
import { isReadOnly, type PlanDocument, type Reader, viewerOf } from '../plans/viewer.ts';
import type { Placed } from './agenda.ts';

export interface UpcomingDay<P extends PlanDocument> {
  /** What begins or ends on it, and the habits that have it to themselves. Those with a time come first. */
  items: Placed<P>[];
  /** The habits of every day, which would crowd out the rest. */
  daily: Action[];
}

export function isDaily({ repeat }: Action): boolean {
  return repeat === 'FREQ=DAILY';
}

function byTime({ action: a }: Placed, { action: b }: Placed): number {
  return (a.remindAt ?? '24').localeCompare(b.remindAt ?? '24') || pointsOf(b) - pointsOf(a);
}

/** The days in a range that have anything. A habit with a quota has no days of its own, and is left out. */
export function upcomingDays<P extends PlanDocument>(
  plans: P[],
  reader: Reader,
  [from, to]: DateRange,
  kept?: ReadonlySet<string>,
): Map<CalendarDate, UpcomingDay<P>> {
  const days = new Map<CalendarDate, UpcomingDay<P>>();
  function on(date: CalendarDate): UpcomingDay<P> {
    const day = days.get(date) ?? { items: [], daily: [] };
    days.set(date, day);
    return day;
  }
  function addHabit(plan: P, action: Action): void {
    const first = dayOf(from);
    for (const due of scheduleOf(action).next(first, Infinity, dayOf(to) - first)) {
      const day = habitOn(action, viewerOf(plan, reader), dateOf(due));
      if (day.date > to) return;
      if (!isDaily(action)) on(day.date).items.push({ plan, action, day });
      else if (day.state !== 'skipped') on(day.date).daily.push(action);
    }
  }
  for (const plan of plans) {
    for (const action of actionsOf(plan.data)) {
      if (action.repeat) {
        if (!isReadOnly(plan)) addHabit(plan, action);
      } else if (!isFinished(action) || kept?.has(action.id)) {
        const { startDate, endDate } = action;
        const start = startDate && startDate > reader.today && startDate !== endDate && startDate;
        for (const date of [start, endDate])
          if (date && date >= from && date <= to) on(date).items.push({ plan, action });
      }
    }
  }
  for (const { items } of days.values()) items.sort(byTime);
  return days;
}
