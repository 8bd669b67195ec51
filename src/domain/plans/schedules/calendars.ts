import { type CalendarDate, utcDate } from '../../calendar-date.ts';
import { DAY_MS } from '../../limits.ts';

/** Days since 1970, for arithmetic over many dates. */
export type Day = number;

export function dayOf(date: CalendarDate): Day {
  return Date.parse(date) / DAY_MS;
}

export function dateOf(day: Day): CalendarDate {
  return utcDate(day * DAY_MS);
}

/** 0 is Sunday. */
export function weekdayOf(day: Day): number {
  return ((day % 7) + 11) % 7;
}

export interface Span {
  first: Day;
  length: number;
}

export function weekOf(day: Day, weekStart: number): Span {
  return { first: day - ((weekdayOf(day) - weekStart + 7) % 7), length: 7 };
}

export interface Month extends Span {
  year: number;
  /** From 1. */
  number: number;
}

/** Gives the month that holds a day. */
export type Calendar = (day: Day) => Month;

const MOST_DAYS_KEPT = 100_000;

/** `read` gives a day's year, month and day of the month. It is slow, so its answers are kept. */
function calendarOf(read: (time: Date) => number[]): Calendar {
  const months = new Map<Day, Month>();
  const on = (day: Day): number[] => read(new Date(day * DAY_MS));
  return (day) => {
    const known = months.get(day);
    if (known) return known;
    const [year = 0, number = 0, dayOfMonth = 0] = on(day);
    const first = day - dayOfMonth + 1;
    const [, , inNextMonth = 0] = on(first + 31);
    const month = { year, number, first, length: 32 - inNextMonth };
    if (months.size > MOST_DAYS_KEPT) months.clear();
    for (let at = 0; at < month.length; at += 1) months.set(first + at, month);
    return month;
  };
}

export const gregorian = calendarOf((time) => [
  time.getUTCFullYear(),
  time.getUTCMonth() + 1,
  time.getUTCDate(),
]);

let hijriFormat: Intl.DateTimeFormat | undefined;

export const ummAlQura = calendarOf((time) => {
  hijriFormat ??= new Intl.DateTimeFormat('en-u-ca-islamic-umalqura-nu-latn', {
    ...{ year: 'numeric', month: 'numeric', day: 'numeric' },
    timeZone: 'UTC',
  });
  const parts = hijriFormat.formatToParts(time);
  return ['year', 'month', 'day'].map((name) =>
    Number(parts.find(({ type }) => type === name)?.value),
  );
});

export function yearOf(day: Day, calendar: Calendar): Span {
  let [first, last] = [calendar(day), calendar(day)];
  while (first.number > 1) first = calendar(first.first - 1);
  while (last.number < 12) last = calendar(last.first + last.length);
  return { first: first.first, length: last.first + last.length - first.first };
}
