import { type CalendarDate, isCalendarDate } from '../../calendar-date.ts';

// The part of RFC 5545's RRULE that names whole days, with RFC 7529's RSCALE for Umm al-Qura.

export const HIJRI_SCALE = 'ISLAMIC-UMALQURA';
export const weekdayCodes = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];
const frequencies = ['DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'] as const;

export interface Rule {
  frequency: (typeof frequencies)[number];
  interval: number;
  /** `nth` counts from the end if it is negative, and is 0 for every one. */
  weekdays: { weekday: number; nth: number }[];
  monthDays: number[];
  months: number[];
  weekStart: number;
  count?: number;
  until?: CalendarDate;
  isHijri: boolean;
}

/** The part of a rule that is unknown, repeated, missing or out of place. */
export interface BadPart {
  part: string;
}

function numberIn(text: string, least: number, most: number): number | undefined {
  const number = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
  return number >= least && number <= most && number !== 0 ? number : undefined;
}

function weekdayIn(text: string): Rule['weekdays'][number] | undefined {
  const weekday = weekdayCodes.indexOf(text.slice(-2));
  const nth = text.length > 2 ? numberIn(text.slice(0, -2), -53, 53) : 0;
  return weekday < 0 || nth === undefined ? undefined : { weekday, nth };
}

function listIn<T>(text: string, read: (item: string) => T | undefined): T[] | undefined {
  const items = text.split(',').map(read);
  return items.every((item) => item !== undefined) ? items : undefined;
}

function dateIn(text: string): CalendarDate | undefined {
  const date = /^(\d{4})(\d\d)(\d\d)(?:T\d{6}Z?)?$/.exec(text)?.slice(1).join('-');
  return date && isCalendarDate(date) ? date : undefined;
}

/** A field that is undefined could not be read. */
function fieldsIn(name: string, value: string): Partial<Rule> | undefined {
  switch (name) {
    case 'FREQ':
      return { frequency: frequencies.find((one) => one === value) };
    case 'INTERVAL':
      return { interval: numberIn(value, 1, 1000) };
    case 'BYDAY':
      return { weekdays: listIn(value, weekdayIn) };
    case 'BYMONTHDAY':
      return { monthDays: listIn(value, (item) => numberIn(item, -31, 31)) };
    case 'BYMONTH':
      return { months: listIn(value, (item) => numberIn(item, 1, 12)) };
    case 'WKST':
      return { weekStart: value.length === 2 ? weekdayIn(value)?.weekday : undefined };
    case 'COUNT':
      return { count: numberIn(value, 1, 10_000) };
    case 'UNTIL':
      return { until: dateIn(value) };
    case 'RSCALE':
      return { isHijri: value === HIJRI_SCALE || (value === 'GREGORIAN' ? false : undefined) };
    default:
      return undefined;
  }
}

/** As a rule is stored: in capitals, with no spaces and no "RRULE:". */
export function tidyRule(text: string): string {
  return text
    .toUpperCase()
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/^RRULE:|;$/g, '');
}

export function readRule(text: string): Rule | BadPart {
  const parts = new Map<string, string>();
  const fields: Partial<Rule> = {};
  for (const part of text.split(';')) {
    const [, name = '', value = ''] = /^(\w+)=(.*)$/.exec(part) ?? [];
    const read = parts.has(name) ? undefined : fieldsIn(name, value);
    if (!read || Object.values<unknown>(read).includes(undefined)) return { part: part || 'FREQ' };
    parts.set(name, part);
    Object.assign(fields, read);
  }
  const { frequency, weekdays = [], monthDays = [], count, until } = fields;
  if (!frequency) return { part: 'FREQ' };
  const takesNth = frequency === 'MONTHLY' || frequency === 'YEARLY';
  const misplaced =
    (!takesNth && weekdays.some(({ nth }) => nth) && parts.get('BYDAY')) ||
    (frequency === 'WEEKLY' && parts.get('BYMONTHDAY')) ||
    (count && until && parts.get('UNTIL'));
  if (misplaced) return { part: misplaced };
  const usual = { interval: 1, months: [], weekStart: 1, isHijri: false };
  return { ...usual, ...fields, frequency, weekdays, monthDays };
}
