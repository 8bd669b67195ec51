import { type CalendarDate, displayDate } from '#domain/calendar-date.ts';
import { arabicDigits } from '#domain/digits.ts';
import type { Locale } from '#domain/locale.ts';
import { digitsOf, formatStyle, formatTag } from './format-style.ts';

const calendar = 'islamic-umalqura';
const formats = new Map<string, Intl.DateTimeFormat>();

function formatOf(locale: Locale, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const tag = formatTag(locale);
  const key = tag + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' });
  formats.set(key, format);
  return format;
}

/** The Arabic-Indic zero is a dot, lost beside a hyphen. Such dates take slashes, day on the right. */
function inDigits(date: string, locale: Locale): string {
  return digitsOf(locale) === 'arab' ? arabicDigits(date).replaceAll('-', '\u200f/') : date;
}

/** Adds the date by Umm al-Qura, for a user who has asked for it. */
export function besideHijri(text: string, date: CalendarDate, locale: Locale): string {
  if (!date || !formatStyle().hijri) return text;
  const format = formatOf(locale, { calendar, day: 'numeric', month: 'long', year: 'numeric' });
  return `${text} (${format.format(Date.parse(date))})`;
}

/** DD-MM-YYYY alone, where nothing more fits. */
export function formatShortDate(date: CalendarDate, locale: Locale): string {
  return inDigits(displayDate(date), locale);
}

/** The Hijri date in the same shape, or nothing for a user who has not asked for it. */
export function formatShortHijri(date: CalendarDate, locale: Locale): string {
  if (!date || !formatStyle().hijri) return '';
  const format = formatOf(locale, { calendar, day: '2-digit', month: '2-digit', year: 'numeric' });
  const parts = format.formatToParts(Date.parse(date));
  const [day, month, year, era = ''] = ['day', 'month', 'year', 'era'].map(
    (name) => parts.find(({ type }) => type === name)?.value,
  );
  return `${inDigits(`${day}-${month}-${year}`, locale)} ${era}`;
}

/** DD-MM-YYYY, with the Hijri date for those who want it. Wrap it in `<bdi>`. */
export function formatDate(date: CalendarDate, locale: Locale): string {
  return besideHijri(formatShortDate(date, locale), date, locale);
}

/** "Friday, December 25". */
export function formatWeekday(date: CalendarDate, locale: Locale): string {
  const format = formatOf(locale, { weekday: 'long', day: 'numeric', month: 'long' });
  return format.format(Date.parse(date));
}

/** The same for a heading, with the Hijri date for those who want it. */
export function formatDay(date: CalendarDate, locale: Locale): string {
  return besideHijri(formatWeekday(date, locale), date, locale);
}

/** "Rajab 16", for everyone. */
export function formatHijriDay(date: CalendarDate, locale: Locale): string {
  return formatOf(locale, { calendar, day: 'numeric', month: 'long' }).format(Date.parse(date));
}

/** "December 20 – 26". */
export function formatDays(from: CalendarDate, to: CalendarDate, locale: Locale): string {
  const format = formatOf(locale, { day: 'numeric', month: 'long' });
  return format.formatRange(Date.parse(from), Date.parse(to));
}

/** "Rajab – Shaʻban 1448 AH": the Hijri months that these days fall in. */
export function formatHijriMonths(from: CalendarDate, to: CalendarDate, locale: Locale): string {
  const format = formatOf(locale, { calendar, month: 'long', year: 'numeric' });
  return format.formatRange(Date.parse(from), Date.parse(to));
}

/** "Dec 25", for an axis. */
export function formatDayAndMonth(date: CalendarDate, locale: Locale): string {
  return formatOf(locale, { day: 'numeric', month: 'short' }).format(Date.parse(date));
}

/** "December 2026", for a calendar. */
export function formatMonth(date: CalendarDate, locale: Locale): string {
  return formatOf(locale, { month: 'long', year: 'numeric' }).format(Date.parse(date));
}

/** "Dec", for an axis. */
export function formatShortMonth(date: CalendarDate, locale: Locale): string {
  return formatOf(locale, { month: 'short' }).format(Date.parse(date));
}
