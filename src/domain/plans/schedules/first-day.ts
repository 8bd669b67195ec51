import { utcDate } from '../../calendar-date.ts';
import type { Holder } from '../../documents/envelope.ts';

/** A habit with no first day is never due, so one that loses it counts from the day that it had. */
export function keepFirstDay(part: Holder, former: Holder, now: number): void {
  if (!part.repeat || part.startDate || part.repeatFrom) return;
  part.repeatFrom = former.repeatFrom ?? former.startDate ?? utcDate(now);
}
