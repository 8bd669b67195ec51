import type { ReactElement } from 'react';
import { besideHijri, formatShortDate } from '#client/i18n/format-date.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';

/** The magic box alone writes a date with slashes: dd/mm/yyyy. */
export function GoalDate({ date }: { date: CalendarDate | null }): ReactElement | null {
  const locale = useLocale();
  if (!date) return null;
  return <bdi>{besideHijri(formatShortDate(date, locale).replaceAll('-', '/'), date, locale)}</bdi>;
}
