import type { CalendarDate } from '../../calendar-date.ts';
import { dayOf, gregorian, weekdayOf } from './calendars.ts';
import type { Repeat } from './repeat.ts';
import { withDaysOf } from './rule-days.ts';
import { HIJRI_SCALE, readRule, type Rule, weekdayCodes } from './rule.ts';

/** The schedules that have plain words. Any other is shown as its `rule`. */
export const patternKinds = [
  'daily',
  'weekdays',
  'interval',
  'perWeek',
  'perMonth',
  'monthly',
  'yearly',
  'hijriDays',
  'hijriMonth',
  'rule',
] as const;
export type PatternKind = (typeof patternKinds)[number];

export const LAST_DAY = -1;
const RAMADAN = 9;

/** Each kind uses some of these. */
export interface Pattern {
  kind: PatternKind;
  weekdays: number[];
  count: number;
  monthDay: number;
  month: number;
  hijriFrom: number;
  hijriTo: number;
  hijriMonth: number;
  rule: string;
}

export function repeatOf(pattern: Pattern): Repeat {
  const { kind, count, monthDay, hijriFrom, hijriTo } = pattern;
  if (kind === 'perWeek' || kind === 'perMonth')
    return { times: count, per: kind === 'perWeek' ? 'week' : 'month' };
  const weekdays = weekdayCodes.filter((_, at) => pattern.weekdays.includes(at));
  const hijriDays = Array.from(
    { length: Math.abs(hijriTo - hijriFrom) + 1 },
    (_, at) => Math.min(hijriFrom, hijriTo) + at,
  );
  return {
    daily: 'FREQ=DAILY',
    weekdays: `FREQ=WEEKLY;BYDAY=${weekdays.join()}`,
    interval: `FREQ=DAILY;INTERVAL=${count}`,
    monthly: `FREQ=MONTHLY;BYMONTHDAY=${monthDay}`,
    yearly: `FREQ=YEARLY;BYMONTH=${pattern.month};BYMONTHDAY=${monthDay}`,
    hijriDays: `RSCALE=${HIJRI_SCALE};FREQ=MONTHLY;BYMONTHDAY=${hijriDays.join()}`,
    hijriMonth: `RSCALE=${HIJRI_SCALE};FREQ=DAILY;BYMONTH=${pattern.hijriMonth}`,
    rule: pattern.rule,
  }[kind];
}

/** What a form offers before she has chosen anything. */
export function usualPattern(start: CalendarDate): Pattern {
  const day = dayOf(start);
  const { first, number: month } = gregorian(day);
  const hijri = { hijriFrom: 13, hijriTo: 15, hijriMonth: RAMADAN };
  return {
    kind: 'daily',
    weekdays: [weekdayOf(day)],
    count: 3,
    monthDay: day - first + 1,
    month,
    ...hijri,
    rule: '',
  };
}

function keyOf({
  frequency,
  interval,
  weekdays,
  monthDays,
  months,
  count,
  until,
  isHijri,
}: Rule): string {
  const days = weekdays.map(({ weekday, nth }) => [weekday, nth]).sort();
  return JSON.stringify([frequency, interval, days, monthDays, months, count, until, isHijri]);
}

export function patternOf(repeat: Repeat, start: CalendarDate): Pattern {
  const usual = usualPattern(start);
  if (typeof repeat !== 'string') {
    return { ...usual, kind: repeat.per === 'week' ? 'perWeek' : 'perMonth', count: repeat.times };
  }
  const other: Pattern = { ...usual, kind: 'rule', rule: repeat };
  const read = readRule(repeat);
  if ('part' in read) return other;
  const rule = withDaysOf(dayOf(start), read);
  const [monthDay = 1, lastDay = 1, month = 1] = [
    rule.monthDays[0],
    rule.monthDays.at(-1),
    rule.months[0],
  ];
  const guesses: Partial<Pattern>[] = [
    { kind: 'daily' },
    { kind: 'weekdays', weekdays: rule.weekdays.map(({ weekday }) => weekday) },
    { kind: 'interval', count: rule.interval },
    { kind: 'hijriMonth', hijriMonth: month },
  ];
  if (monthDay >= LAST_DAY)
    guesses.push({ kind: 'monthly', monthDay }, { kind: 'yearly', monthDay, month });
  if (monthDay > 0 && lastDay <= 30)
    guesses.push({ kind: 'hijriDays', hijriFrom: monthDay, hijriTo: lastDay });
  const fitting = guesses.find((guess) => {
    const made = readRule(String(repeatOf({ ...usual, ...guess })));
    return !('part' in made) && keyOf(made) === keyOf(rule);
  });
  return { ...other, ...fitting };
}
