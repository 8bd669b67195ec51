import {
  type Day,
  dayOf,
  gregorian,
  type Span,
  ummAlQura,
  weekdayOf,
  weekOf,
  yearOf,
} from './calendars.ts';
import type { Rule } from './rule.ts';

/** A `COUNT` that is not reached in a century ends there. */
const MOST_DAYS_COUNTED = 36_525;

export interface RuleDays {
  has(day: Day): boolean;
  /** Infinity if the rule never ends. */
  last: Day;
}

function isNthIn({ first, length }: Span, day: Day, nth: number): boolean {
  const weeks = Math.floor((nth > 0 ? day - first : first + length - 1 - day) / 7);
  return weeks + 1 === Math.abs(nth);
}

/** A rule that names no day takes the start's. */
export function withDaysOf(start: Day, rule: Rule): Rule {
  const { frequency, weekdays, monthDays, months } = rule;
  if (frequency === 'DAILY' || weekdays.length + monthDays.length > 0) return rule;
  if (frequency === 'WEEKLY') return { ...rule, weekdays: [{ weekday: weekdayOf(start), nth: 0 }] };
  const { first, number } = (rule.isHijri ? ummAlQura : gregorian)(start);
  const needsMonth = frequency === 'YEARLY' && months.length === 0;
  return { ...rule, monthDays: [start - first + 1], months: needsMonth ? [number] : months };
}

/** The days of a rule that is counted from `start`. */
export function daysOfRule(given: Rule, start: Day): RuleDays {
  const rule = withDaysOf(start, given);
  const { frequency, interval, weekdays, monthDays, months, weekStart, count, until } = rule;
  const calendar = rule.isHijri ? ummAlQura : gregorian;

  function periodOf(day: Day): number {
    if (frequency === 'DAILY') return day;
    if (frequency === 'WEEKLY') return Math.floor(weekOf(day, weekStart).first / 7);
    const { year, number } = calendar(day);
    return frequency === 'YEARLY' ? year : year * 12 + number;
  }
  function fitsWeekdays(day: Day): boolean {
    const span = (): Span =>
      frequency === 'YEARLY' && months.length === 0 ? yearOf(day, calendar) : calendar(day);
    return weekdays.some(
      ({ weekday, nth }) => weekday === weekdayOf(day) && (!nth || isNthIn(span(), day, nth)),
    );
  }
  function fitsMonthDays(day: Day): boolean {
    const { first, length } = calendar(day);
    return monthDays.includes(day - first + 1) || monthDays.includes(day - first - length);
  }
  const fits = (day: Day): boolean =>
    (interval === 1 || (periodOf(day) - periodOf(start)) % interval === 0) &&
    (months.length === 0 || months.includes(calendar(day).number)) &&
    (monthDays.length === 0 || fitsMonthDays(day)) &&
    (weekdays.length === 0 || fitsWeekdays(day));

  let last = until ? dayOf(until) : Infinity;
  if (count) {
    last = start - 1;
    for (let found = 0; found < count && last < start + MOST_DAYS_COUNTED;)
      found += Number(fits((last += 1)));
  }
  return { last, has: (day) => day >= start && day <= last && fits(day) };
}
