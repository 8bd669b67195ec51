import type { Repeat } from '../../plans/schedules/repeat.ts';
import { HIJRI_SCALE, weekdayCodes } from '../../plans/schedules/rule.ts';
import { type Phrase, phrase } from './phrase.ts';
import { anyOf, hijriMonths, numbers, READ, span, spanIn, weekdays } from './vocabulary.ts';

const every = anyOf('every, each, كل');
const frequencies = ['DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'];
const oneDay = `(?:يوم )?${weekdays.any}`;
const someDays = `(?<days>${oneDay}(?: (?:and |& |و ?)?${oneDay})*)`;
const eachWeekday = new RegExp(`(?<=^| |و)${weekdays.any}(?= |$)`, 'gu');

function weekly(days: number[], interval = ''): Repeat {
  return `FREQ=WEEKLY;${interval}BYDAY=${weekdayCodes.filter((_, at) => days.includes(at)).join()}`;
}

const onDays: Phrase<Repeat>['read'] = ({ days = '', other }) =>
  weekly(
    (days.match(eachWeekday) ?? []).flatMap((name) => weekdays.valueOf(name) ?? []),
    other && 'INTERVAL=2;',
  );

const inWeek = anyOf(
  'a week, per week, each week, every week, weekly, في الأسبوع, بالأسبوع, أسبوعيًا, كل أسبوع',
);
const inMonth = anyOf(
  'a month, per month, each month, every month, monthly, في الشهر, بالشهر, شهريًا, كل شهر',
);
const howOften = `(?:(?<count>${numbers.any}) ?${anyOf('times, x, days, مرات, مرة, أيام')}|(?<once>${anyOf('once, مرة, مرة واحدة')})|${anyOf('twice, مرتين, مرتان, يومين')})`;

/** "Weekly" is part of a title in "weekly report", so these count only at the end. */
const adverbs = [
  'daily, nightly, يوميًا',
  'weekly, أسبوعيًا',
  'monthly, شهريًا',
  'yearly, annually, سنويًا',
];

export const repeats: Phrase<Repeat>[] = [
  phrase(`${howOften} (?:(?<week>${inWeek})|${inMonth})`, ({ count, once, week }) => {
    const times = numbers.valueOf(count) ?? (once ? 1 : 2);
    return times >= 1 && times <= (week ? 7 : 31)
      ? { times, per: week ? 'week' : 'month' }
      : undefined;
  }),
  phrase(
    `(?:${every} ${anyOf('day, يوم')}|${anyOf('daily, يوميًا')}) ${anyOf('in, of, during, في, من')} (?<month>${hijriMonths.any})`,
    ({ month }) => {
      return `RSCALE=${HIJRI_SCALE};FREQ=DAILY;BYMONTH=${hijriMonths.valueOf(month)}`;
    },
  ),
  phrase(
    `(?:on )?(?:the )?last day of ${every} month|(?:في )?${anyOf('آخر, آخر يوم من, نهاية')} كل شهر`,
    () => 'FREQ=MONTHLY;BYMONTHDAY=-1',
  ),
  phrase(
    `(?:on )?(?:the )?first of ${every} month|(?:في )?${anyOf('أول, بداية')} كل شهر`,
    () => 'FREQ=MONTHLY;BYMONTHDAY=1',
  ),
  ...[
    `(?:on |في |يوم )?(?:the )?(?<day>\\d\\d?)(?:st|nd|rd|th)? (?:of|من) ${every} (?:month|شهر)(?<hijri> هجري)?`,
    `${every} month on the (?<day>\\d\\d?)(?:st|nd|rd|th)`,
  ].map((pattern) =>
    phrase<Repeat>(pattern, ({ day, hijri }) => {
      const number = Number(day);
      return number >= 1 && number <= 31
        ? `${hijri ? `RSCALE=${HIJRI_SCALE};` : ''}FREQ=MONTHLY;BYMONTHDAY=${number}`
        : undefined;
    }),
  ),
  phrase(`${every} (?<other>other )?${someDays}`, onDays),
  phrase(`(?:يوم )?${someDays} من كل ${anyOf('أسبوع')}`, onDays),
  phrase(
    `on (?=[a-z]+days )${someDays}|on (?<one>[a-z]+days)(?<=${weekdays.any})`,
    ({ days, one }, now) => onDays({ days: days ?? one }, now),
  ),
  // The working week is Sunday to Thursday where it is said in Arabic.
  phrase(`${every} weekday|on weekdays`, () => weekly([1, 2, 3, 4, 5])),
  phrase(anyOf('كل يوم عمل, في أيام العمل, أيام الدوام, في أيام الدوام'), () =>
    weekly([0, 1, 2, 3, 4]),
  ),
  phrase(anyOf('يوم بعد يوم, يومًا بعد يوم, يوم ويوم'), () => 'FREQ=DAILY;INTERVAL=2'),
  phrase(`${every} ${anyOf('morning, evening, night, صباح, مساء, ليلة')}`, () => 'FREQ=DAILY'),
  phrase(`${every} ${span}`, (groups) => {
    const { count, unit } = spanIn(groups);
    return count < 1
      ? undefined
      : `FREQ=${frequencies[unit]}${count > 1 ? `;INTERVAL=${count}` : ''}`;
  }),
  ...adverbs.map((words, at) =>
    phrase<Repeat>(
      `(?<!(?:^| )(?:the|a) )${anyOf(words)}(?=$| ${READ})`,
      () => `FREQ=${frequencies[at]}`,
    ),
  ),
];
