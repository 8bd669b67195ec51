import { DAY_MS } from '../limits.ts';

const REMINDER_DAYS = 10;

/** A renewal adds to the current end. One that comes after it starts now. */
export function extendedEnd(currentEnd: number | null, years: number, now: number): number {
  const end = new Date(Math.max(currentEnd ?? now, now));
  return end.setUTCFullYear(end.getUTCFullYear() + years);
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
