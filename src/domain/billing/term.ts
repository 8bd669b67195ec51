import { type CalendarDate, utcDate } from '../calendar-date.ts';
import { DAY_MS } from '../limits.ts';

export const REMINDER_DAYS = 10;

/** A renewal adds to the current end. One that comes after it starts now. */
export function extendedEnd(currentEnd: number | null, years: number, now: number): number {
  const end = new Date(Math.max(currentEnd ?? now, now));
  return end.setUTCFullYear(end.getUTCFullYear() + years);
}

export function endAfterDays(currentEnd: number | null, days: number, now: number): number {
  return Math.max(currentEnd ?? now, now) + days * DAY_MS;
}

/** An order's years, or a code's days. */
export type Purchase = { at: number } & ({ years: number } | { days: number });

/**
 * The end once a refunded order's years are taken back. It never moves into the past, and never
 * into the time that the `kept` purchases paid for.
 */
export function shortenedEnd(end: number, years: number, kept: Purchase[], now: number): number {
  const paidFor = [...kept]
    .sort((one, other) => one.at - other.at)
    .reduce(
      (until, each) =>
        'years' in each
          ? extendedEnd(until, each.years, each.at)
          : endAfterDays(until, each.days, each.at),
      0,
    );
  const earlier = new Date(end);
  earlier.setUTCFullYear(earlier.getUTCFullYear() - years);
  return Math.min(end, Math.max(earlier.getTime(), paidFor, now));
}

/** The day on which a subscription ends. It is in UTC, so that mails and all screens agree. */
export function lastDayOf(end: number): CalendarDate {
  return utcDate(end);
}

/** The last moment of a day in UTC. */
export function endOfDay(date: CalendarDate): number {
  return Date.parse(date) + DAY_MS - 1;
}

export interface TimeLeft {
  days: number;
  hours: number;
  minutes: number;
  seconds: number;
}

export function timeLeft(end: number, now: number): TimeLeft {
  const left = Math.max(0, end - now);
  return {
    days: Math.floor(left / DAY_MS),
    hours: Math.floor(left / 3_600_000) % 24,
    minutes: Math.floor(left / 60_000) % 60,
    seconds: Math.floor(left / 1000) % 60,
  };
}

/** Ten whole days or fewer remain. */
export function isRenewalDue(end: number, now: number): boolean {
  return timeLeft(end, now).days <= REMINDER_DAYS;
}
