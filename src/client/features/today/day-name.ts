import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { formatDate, formatWeekday } from '#client/i18n/format-date.ts';
import { type CalendarDate, daysBetween } from '#domain/calendar-date.ts';
import { toLocale } from '#domain/locale.ts';

/** Further away than this, a date needs its year. */
const NEAR_DAYS = 180;

/** "Today", "Tomorrow" or "Friday, December 25". */
export function dayName(date: CalendarDate, today: CalendarDate): string {
  const days = daysBetween(today, date);
  const word = [msg`Yesterday`, msg`Today`, msg`Tomorrow`][days + 1];
  if (word) return i18n._(word);
  return (Math.abs(days) > NEAR_DAYS ? formatDate : formatWeekday)(date, toLocale(i18n.locale));
}
