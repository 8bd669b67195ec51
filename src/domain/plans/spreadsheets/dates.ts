import {
  addDays,
  type CalendarDate,
  daysBetween,
  isCalendarDate,
  utcDate,
} from '../../calendar-date.ts';
import { monthNames } from '../../month-names.ts';
import { hasOddDigit, plain } from './words.ts';

export const dateOrders = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof dateOrders)[number];
type Readings = Partial<Record<DateOrder, CalendarDate>>;

/** Spreadsheets count days from here, and disagree about those before March 1900. */
const SERIAL_ZERO = '1899-12-30';
const FIRST_SERIAL = 61;
const LAST_SERIAL = 2_958_465;

export function toSerial(date: CalendarDate): number | undefined {
  const serial = daysBetween(SERIAL_ZERO, date);
  return serial >= FIRST_SERIAL ? serial : undefined;
}

export function fromSerial(serial: number): CalendarDate | undefined {
  // A computed midnight can fall a hair short of its day.
  const day = Math.floor(serial + 1e-6);
  return day >= FIRST_SERIAL && day <= LAST_SERIAL ? addDays(SERIAL_ZERO, day) : undefined;
}

const months = monthNames.map((names) => plain(names).split(', '));

const asWords = (words: string[], flags = ''): RegExp =>
  new RegExp(`(?<!\\p{L})(?:${words.join('|')})(?!\\p{L})`, `u${flags}`);

const monthName = asWords(months.flat());
const filler = asWords(
  plain(`(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?, st, nd, rd, th, of, the,
    السبت, الأحد, الاثنين, الثلاثاء, الأربعاء, الخميس, الجمعة, من, م`).split(', '),
  'g',
);
const timeOfDay =
  /(?:t|,? (?:at )?)(?<hour>\d{1,2}):(?<minute>\d\d)(?::\d\d(?:[.,]\d+)?)? ?(?<half>[ap]\.?m\.?|ص|م)? ?(?<utc>z|utc|gmt)? ?(?<offset>[+-]\d\d?(?::?\d\d)?)?(?: ?\([\w+:-]+\)| [a-z]{1,3}t)?$/;
/** Milliseconds since 1970, from 2001 on. */
const EPOCH = /^1\d{12}$/;

function dateOf(year: string, month: string, day: string): CalendarDate | undefined {
  const century = year.length === 2 ? (year < '70' ? '20' : '19') : '';
  const date = `${century}${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isCalendarDate(date) ? date : undefined;
}

const eitherWay = (date: CalendarDate | undefined): Readings => ({
  'day-first': date,
  'month-first': date,
});

/** A date cell that has lost its format shows its count of days. These are 1970 to 2099. */
function fromBareNumber(text: string): CalendarDate | undefined {
  if (/^\d{8}$/.test(text)) return dateOf(text.slice(0, 4), text.slice(4, 6), text.slice(6));
  const serial = Number(text.replace(',', '.'));
  return serial >= 25_569 && serial <= 73_050 ? fromSerial(serial) : undefined;
}

/** "10-12 March" and "10-12/03" have the parts of a date, but their last day is no year. */
function isRange(written: string): boolean {
  const parts = written.replace(monthName, 'M').replace(filler, ' ');
  const gaps = parts.split(/\d+|M/).slice(1, -1);
  const [before = '', after = ''] = gaps.map((gap) => gap.trim());
  const fullYear = /\d{4}/.test(parts);
  const oneDash = before.includes('-') !== after.includes('-');
  if (!parts.includes('M')) return fullYear ? oneDash : before !== after;
  if (fullYear) return false;
  const monthLast = /M\D*$/.test(parts);
  if (monthLast || /\d(st|nd|rd|th)\D*$/.test(written)) return true;
  return /[-/\\]/.test(after) && before !== after;
}

/** What a text means in each order of day and month. "03/04/2027" has two meanings. */
export function dateReadings(text: string): Readings {
  if (text.length > 80 || hasOddDigit(text)) return {};
  const written = plain(text).replace(/^'/, '').replace(timeOfDay, '');
  if (EPOCH.test(written)) return eitherWay(utcDate(Number(written)));
  if (/^\d+([.,]\d+)?$/.test(written)) return eitherWay(fromBareNumber(written));

  const name = monthName.exec(written)?.[0];
  const rest = written.replace(monthName, ' ').replace(filler, ' ');
  if (/[^\d\s,./\\-]/.test(rest)) return {};
  const numbers = rest.match(/\d+/g) ?? [];
  const [first = '', second = '', third = ''] = numbers;
  if (numbers.length !== (name ? 2 : 3) || isRange(written)) return {};
  if (name) {
    const month = String(months.findIndex((names) => names.includes(name)) + 1);
    const [day, year] = first.length === 4 ? [second, first] : [first, second];
    return eitherWay(dateOf(year, month, day));
  }
  if (first.length === 4) return eitherWay(dateOf(first, second, third));
  return { 'day-first': dateOf(third, second, first), 'month-first': dateOf(third, first, second) };
}

export function looksHijri(date: CalendarDate): boolean {
  return date >= '1400' && date < '1500';
}

/** True if the date was guessed at: it had no century, or was a bare count of days. */
export function lacksFullYear(text: string, date: CalendarDate): boolean {
  return !plain(text).includes(date.slice(0, 4));
}

/** The moment that a text of this date names, if it has a zone, and whether that is UTC. */
export function momentOf(
  text: string,
  date: CalendarDate,
): { time: number; isUtc: boolean } | undefined {
  const written = plain(text);
  if (EPOCH.test(written)) return { time: Number(written), isUtc: true };
  const { hour, minute, half, utc, offset } = timeOfDay.exec(written)?.groups ?? {};
  if (!utc && !offset) return undefined;
  const hours = half ? (Number(hour) % 12) + (/^[pم]/.test(half) ? 12 : 0) : Number(hour);
  const [, sign, whole = 0, part = 0] = /^(.)(\d\d?):?(\d\d)?$/.exec(offset ?? '') ?? [];
  const ahead = (sign === '-' ? -1 : 1) * (60 * Number(whole) + Number(part));
  const minutes = 60 * hours + Number(minute) - ahead;
  return { time: Date.parse(date) + minutes * 60_000, isUtc: ahead === 0 };
}

const zoneFormats = new Map<string, Intl.DateTimeFormat>();

/** Undefined for a zone that is not known. */
export function dayIn(timeZone: string, time: number): CalendarDate | undefined {
  try {
    const format = zoneFormats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone });
    zoneFormats.set(timeZone, format);
    const [month = '', day = '', year = ''] = format.format(time).split('/');
    return dateOf(year, month, day);
  } catch {
    return undefined;
  }
}

/** The two ends of "March 22, 2027 → March 25, 2027", or else the text alone. */
export function partsOfRange(text: string): string[] {
  if (text.length > 160) return [text];
  const [start = '', end = '', more] = text.split(/ ?(?:→|->) ?| (?:to|[-–—]|إلى) /);
  const isDate = (part: string): boolean => Object.values(dateReadings(part)).some(Boolean);
  if (!end || more !== undefined || !isDate(start)) return [text];
  // Within one day, the end is only a time.
  if (plain(`0 ${end}`).replace(timeOfDay, '') === '0') return [start];
  return isDate(end) ? [start, end] : [text];
}
