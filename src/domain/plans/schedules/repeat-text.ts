import type { I18n } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { DAY_MS } from '../../limits.ts';
import { intlTag, toLocale } from '../../locale.ts';
import { dayOf } from './calendars.ts';
import { LAST_DAY, patternOf } from './patterns.ts';
import type { Scheduled } from './schedule.ts';

const A_SUNDAY = dayOf('2023-01-01');
const A_NEW_YEAR = A_SUNDAY;
const A_HIJRI_NEW_YEAR = dayOf('2023-07-19');

const formats = new Map<string, Intl.DateTimeFormat>();

function nameOf(day: number, { locale }: I18n, options: Intl.DateTimeFormatOptions): string {
  const key = locale + JSON.stringify(options);
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat(intlTag(toLocale(locale)), { ...options, timeZone: 'UTC' });
  formats.set(key, format);
  return format.format(day * DAY_MS);
}

export function weekdayName(
  number: number,
  i18n: I18n,
  weekday: 'long' | 'narrow' = 'long',
): string {
  return nameOf(A_SUNDAY + number, i18n, { weekday });
}

export function monthName(number: number, i18n: I18n): string {
  return nameOf(A_NEW_YEAR + 30 * number - 15, i18n, { month: 'long' });
}

export function hijriMonthName(number: number, i18n: I18n): string {
  return nameOf(A_HIJRI_NEW_YEAR + 30 * number - 20, i18n, {
    calendar: 'islamic-umalqura',
    month: 'long',
  });
}

/** A schedule in plain words, or nothing for an action that does not repeat. */
export function repeatText(
  { repeat, startDate, repeatFrom }: Partial<Scheduled>,
  i18n: I18n,
): string {
  if (!repeat) return '';
  const start = startDate ?? repeatFrom;
  // With no start, as in a conflict, a rule that takes its day from the start has no words.
  if (!start && typeof repeat === 'string' && !/DAILY|BY(MONTH)?DAY/.test(repeat)) return repeat;
  const pattern = patternOf(repeat, start ?? '2000-01-01');
  const { count, monthDay: day, hijriFrom: first, hijriTo: last } = pattern;
  switch (pattern.kind) {
    case 'daily':
      return i18n._(msg`Every day`);
    case 'weekdays': {
      const names = pattern.weekdays.toSorted().map((weekday) => weekdayName(weekday, i18n));
      const days = new Intl.ListFormat(i18n.locale).format(names);
      return i18n._(msg`Every ${days}`);
    }
    case 'interval':
      return i18n._(msg({ message: plural(count, { one: 'Every day', other: 'Every # days' }) }));
    case 'perWeek':
      return i18n._(
        msg({ message: plural(count, { one: 'Once a week', other: '# times a week' }) }),
      );
    case 'perMonth':
      return i18n._(
        msg({ message: plural(count, { one: 'Once a month', other: '# times a month' }) }),
      );
    case 'monthly':
      return i18n._(
        day === LAST_DAY ? msg`The last day of each month` : msg`Day ${day} of each month`,
      );
    case 'yearly': {
      const month = monthName(pattern.month, i18n);
      return i18n._(
        day === LAST_DAY
          ? msg`The last day of ${month}, every year`
          : msg`${month} ${day}, every year`,
      );
    }
    case 'hijriDays':
      return i18n._(
        first === last
          ? msg`Day ${first} of each Hijri month`
          : msg`Days ${first} to ${last} of each Hijri month`,
      );
    case 'hijriMonth': {
      const month = hijriMonthName(pattern.hijriMonth, i18n);
      return i18n._(msg`Every day of ${month}`);
    }
    case 'rule':
      return pattern.rule;
  }
}
