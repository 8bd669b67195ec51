import { addDays, type CalendarDate } from '../calendar-date.ts';
import { groupBy } from '../group-by.ts';
import { historyOf } from '../plans/log/history.ts';
import { type Action, actionsOf, rounded } from '../plans/plan.ts';
import { dateOf, dayOf, weekOf } from '../plans/schedules/calendars.ts';
import type { PlanDocument, Reader } from '../plans/viewer.ts';

export interface Done {
  points: number;
  actions: number;
}

export interface Week extends Done {
  start: CalendarDate;
}

export function sumOf(weeks: Week[]): Done {
  const sum = (field: keyof Done): number => weeks.reduce((all, week) => all + week[field], 0);
  return { points: rounded(sum('points')), actions: sum('actions') };
}

export function firstDayOfWeek(date: CalendarDate, weekStart: number): CalendarDate {
  return dateOf(weekOf(dayOf(date), weekStart).first);
}

/** The first day of this week, or of the last while this one is at most two days old. */
export function weekToReview({ today, weekStart }: Reader): CalendarDate {
  return firstDayOfWeek(addDays(today, -2), weekStart);
}

/** On a week's last day, and the first two of the next. */
export function isReviewTime(reader: Reader): boolean {
  return reader.today >= addDays(weekToReview(reader), 6);
}

export interface ActionDone {
  action: Action;
  /** On how many days it was done. */
  times: number;
  amount: number;
}

/** What she did in the week from `first`, the most often done first. */
export function doneInWeek(
  plans: PlanDocument[],
  userId: string,
  first: CalendarDate,
): ActionDone[] {
  const byAction = groupBy(
    historyOf(plans, userId, [first, addDays(first, 6)]),
    (one) => one.actionId,
  );
  return plans
    .flatMap(({ data }) => actionsOf(data))
    .flatMap((action) => {
      const deeds = byAction.get(action.id);
      if (!deeds) return [];
      const amount = rounded(deeds.reduce((sum, deed) => sum + (deed.amount ?? 0), 0));
      return { action, times: deeds.filter(({ isDone }) => isDone).length, amount };
    })
    .sort((a, b) => b.times - a.times);
}

/** What she did in each of the last `count` weeks, the running one last. */
export function weeksUpTo(
  plans: PlanDocument[],
  { userId, today, weekStart }: Reader,
  count: number,
): Week[] {
  const first = weekOf(dayOf(today), weekStart).first - 7 * (count - 1);
  const weeks = Array.from({ length: count }, (_, at) => ({
    start: dateOf(first + 7 * at),
    points: 0,
    actions: 0,
  }));
  // A tick from another time zone can be tomorrow's, and counts now.
  for (const { date, points, isDone } of historyOf(plans, userId, [
    dateOf(first),
    addDays(today, 1),
  ])) {
    const week = weeks.findLast(({ start }) => start <= date);
    if (!week) continue;
    week.points += points;
    week.actions += Number(isDone);
  }
  return weeks.map((week) => ({ ...week, points: rounded(week.points) }));
}
