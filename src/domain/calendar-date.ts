import { DAY_MS } from './limits.ts';

/** `yyyy-MM-dd`, with no time zone: it reads the same before and after a flight. */
export type CalendarDate = string;

export function isCalendarDate(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const time = Date.parse(text);
  return !Number.isNaN(time) && utcDate(time) === text;
}

export function utcDate(time: number): CalendarDate {
  return new Date(time).toISOString().slice(0, 10);
}

/** The local date of the device that runs this code. */
export function localDate(time: number): CalendarDate {
  return utcDate(time - new Date(time).getTimezoneOffset() * 60_000);
}

export function addDays(date: CalendarDate, days: number): CalendarDate {
  return utcDate(Date.parse(date) + days * DAY_MS);
}

export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** DD-MM-YYYY, as dates are shown in both languages. */
export function displayDate(date: CalendarDate): string {
  return date.split('-').reverse().join('-');
}

/** The date that an ISO timestamp starts with, which a REST caller may send for one. Else the value. */
export function dateIn(value: unknown): unknown {
  return typeof value === 'string'
    ? value.replace(/^(\d{4}-\d{2}-\d{2})T[\d:.]+(Z|[+-][\d:]+)?$/, '$1')
    : value;
}

/** For sorting, the earliest first. */
export function byDate(a: { date: CalendarDate }, b: { date: CalendarDate }): number {
  return a.date < b.date ? -1 : Number(a.date > b.date);
}
