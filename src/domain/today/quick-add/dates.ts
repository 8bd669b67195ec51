import { type CalendarDate, isCalendarDate } from '../../calendar-date.ts';
import {
  type Calendar,
  dateOf,
  type Day,
  gregorian,
  ummAlQura,
  weekdayOf,
  weekOf,
} from '../../plans/schedules/calendars.ts';
import { type Now, type Phrase, phrase } from './phrase.ts';
import {
  anyOf,
  atEnd,
  DAY,
  hijriMonths,
  MONTH,
  months,
  notInTitle,
  READ,
  span,
  spanIn,
  standingApart,
  units,
  WEEK,
  weekdays,
} from './vocabulary.ts';

const by = `(?:${anyOf('on, by, for, due, due on, في, بتاريخ, يوم, في يوم')} )?`;
const coming = anyOf('القادم, القادمة, المقبل, المقبلة, الجاي, الجاية');
const dayOfMonth = '(?<day>\\d\\d?)(?:st|nd|rd|th)?';
const year = '(?: (?<year>20\\d\\d))?';

/** The same day of a later month, or that month's last. */
function monthsLater(day: Day, count: number): Day {
  let month = gregorian(day);
  const at = day - month.first;
  for (let step = 0; step < count; step += 1) month = gregorian(month.first + month.length);
  return month.first + Math.min(at, month.length - 1);
}

function later(day: Day, { count, unit }: ReturnType<typeof spanIn>): Day {
  if (unit === DAY || unit === WEEK) return day + count * (unit === WEEK ? 7 : 1);
  return monthsLater(day, count * (unit === MONTH ? 1 : 12));
}

/** A week from today, if it is today's own. */
function comingDay(today: Day, name: string | undefined): Day {
  return today + (((weekdays.valueOf(name) ?? 0) - weekdayOf(today) + 7) % 7 || 7);
}

/** The next such day, today included. A 29 February can be eight years away. */
function nextDayOf(
  calendar: Calendar,
  today: Day,
  number: number | undefined,
  day: number,
): CalendarDate | undefined {
  for (
    let month = calendar(today);
    day > 0 && month.first < today + 8 * 366;
    month = calendar(month.first + month.length)
  ) {
    const found = month.first + day - 1;
    if ((number ?? month.number) === month.number && day <= month.length && found >= today)
      return dateOf(found);
  }
  return undefined;
}

function written(year: string, month: unknown, day: unknown): CalendarDate | undefined {
  const date = [year, ...[month, day].map((part) => String(part).padStart(2, '0'))].join('-');
  return isCalendarDate(date) ? date : undefined;
}

const named: Phrase<CalendarDate>['read'] = ({ day, month, year }, { today }) =>
  year
    ? written(year, months.valueOf(month), day)
    : nextDayOf(gregorian, today, months.valueOf(month), Number(day));

function periodAfter({ today, weekStart }: Now, unit: string | undefined): Day | undefined {
  const spans = { [WEEK]: weekOf(today, weekStart), [MONTH]: gregorian(today) };
  const period = spans[units.valueOf(unit?.replace(/^ال/, '')) ?? DAY];
  return period && period.first + period.length;
}

const inDays = (words: string, days: number): Phrase<CalendarDate> =>
  phrase(standingApart(`(?:by |for |due )?${anyOf(words)}`), (_, { today }) =>
    dateOf(today + days),
  );

export const dates: Phrase<CalendarDate>[] = [
  phrase(
    `${by}(?<year>20\\d\\d)[-/](?<month>\\d\\d?)[-/](?<day>\\d\\d?)`,
    ({ year = '', month, day }) => written(year, month, day),
  ),
  // Day first, as the app writes dates.
  phrase(
    `${by}(?<day>\\d\\d?)[-/.](?<month>\\d\\d?)[-/.](?<year>20\\d\\d)`,
    ({ year = '', month, day }) => written(year, month, day),
  ),
  phrase(
    `${notInTitle}${by}(?:the )?${dayOfMonth} (?:of |من )?(?<month>${months.any})${year}(?<! may(?= [^${READ}]))`,
    named,
  ),
  phrase(`${notInTitle}${by}(?<month>${months.any}) (?:the )?${dayOfMonth}${year}${atEnd}`, named),
  phrase(`(?:on|by) (?<month>${months.any}) ${dayOfMonth}${year}`, named),
  phrase(
    `${notInTitle}${by}${dayOfMonth} (?:of |من )?(?<month>${hijriMonths.any})`,
    ({ day, month }, { today }) =>
      nextDayOf(ummAlQura, today, hijriMonths.valueOf(month), Number(day)),
  ),
  phrase(`(?:on|by) the (?<day>\\d\\d?)(?:st|nd|rd|th)${atEnd}`, ({ day }, { today }) =>
    nextDayOf(gregorian, today, undefined, Number(day)),
  ),
  inDays(
    'the day after tomorrow, day after tomorrow, بعد غد, بعد الغد, بعد بكرة, بعد بكرا, بعد باكر',
    2,
  ),
  inDays('tomorrow, tmrw, غدًا, بكرة, بكرا, باكر, باجر', 1),
  inDays('today, tonight, اليوم, النهاردة, الليلة', 0),
  phrase(`${anyOf('in, within, بعد, خلال')} ${span}${atEnd}`, (groups, { today }) =>
    dateOf(later(today, spanIn(groups))),
  ),
  phrase(
    `(?:by |at )?(?:the )?end of (?:the |this )?(?<unit>week|month)|(?:في )?${anyOf('نهاية, آخر')} (?<arabic>${anyOf('الشهر')})${atEnd}`,
    ({ unit, arabic }, now) => {
      const next = periodAfter(now, unit ?? arabic);
      return next === undefined ? undefined : dateOf(next - 1);
    },
  ),
  phrase(
    standingApart(
      `(?:(?:by |for )?next (?<unit>week|month)|(?:في )?(?<arabic>${anyOf('الأسبوع, الشهر')}) ${coming})`,
    ),
    ({ unit, arabic }, now) => {
      const next = periodAfter(now, unit ?? arabic);
      return next === undefined ? undefined : dateOf(next);
    },
  ),
  // In English it is next week's. In Arabic it is the first to come.
  phrase(`${by}next (?<name>${weekdays.any})`, ({ name }, now) =>
    dateOf(comingDay((periodAfter(now, 'week') ?? 0) - 1, name)),
  ),
  ...[
    `${notInTitle}${by}(?<name>${weekdays.any}) ${coming}`,
    `${notInTitle}(?:on|by|this|due|يوم|في يوم) (?<name>${weekdays.any})(?! (?:الماضي|الماضيه))`,
    `${notInTitle}(?:for )?(?<name>${weekdays.any})(?<! (?:احد|اثنين|اتنين|جمعه|خميس|سبت))(?=$| ${READ})`,
  ].map((pattern) => phrase(pattern, ({ name }, { today }) => dateOf(comingDay(today, name)))),
];
