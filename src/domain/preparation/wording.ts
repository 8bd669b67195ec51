import type { CalendarDate } from '../calendar-date.ts';
import { intlTag, type Locale } from '../locale.ts';

export function spellList(items: string[], locale: Locale): string {
  return new Intl.ListFormat(intlTag(locale)).format(items);
}

/** With the month's name: in running Arabic text, a date of digits and dashes is drawn backwards. */
export function spellDate(date: CalendarDate, locale: Locale): string {
  const format = new Intl.DateTimeFormat(intlTag(locale), { dateStyle: 'long', timeZone: 'UTC' });
  return format.format(Date.parse(date));
}

export function spellNumber(value: number, locale: Locale): string {
  return new Intl.NumberFormat(intlTag(locale)).format(value);
}

export function bulleted(heading: string, lines: string[]): string {
  return [heading, ...lines.map((line) => `• ${line}`)].join('\n');
}
