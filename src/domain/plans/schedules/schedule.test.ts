import { CalendarDate, IslamicUmalquraCalendar, toCalendar } from '@internationalized/date';
import fc from 'fast-check';
import rrule from 'rrule';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { translators } from '#server/translate.ts';
import { attempt } from '../../app-error.ts';
import { validate } from '../../validation.ts';
import { dateOf, dayOf, ummAlQura } from './calendars.ts';
import { patternKinds, patternOf, repeatOf, usualPattern } from './patterns.ts';
import { repeatText } from './repeat-text.ts';
import { repeat } from './repeat.ts';
import { weekdayCodes } from './rule.ts';
import { countingFrom, nextDates, scheduleOf } from './schedule.ts';

const some = (item) => fc.uniqueArray(item, { minLength: 1, maxLength: 3 });
const signed = (most) => fc.integer({ min: -most, max: most }).filter(Boolean);
const weekday = fc.constantFrom(...weekdayCodes);
const maybe = (name, value) =>
  fc.option(
    value.map((one) => `${name}=${String(one)}`),
    { freq: 2 },
  );

/** Each has a day in most years, since rrule searches an empty rule to the year 9999. */
const anyRule = fc.constantFrom('DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY').chain((frequency) => {
  const nth = fc.tuple(signed(4), weekday).map((parts) => parts.join(''));
  const days = [maybe('BYDAY', some(weekday))];
  if (frequency !== 'WEEKLY')
    days.push(
      maybe(
        'BYMONTHDAY',
        some(signed(31)).map((list) => [...new Set([...list, 7])]),
      ),
    );
  if (['MONTHLY', 'YEARLY'].includes(frequency)) days.push(maybe('BYDAY', some(nth)));
  const intervals = frequency === 'MONTHLY' ? [1, 5, 7] : [1, 2, 3, 10];
  return fc
    .tuple(
      maybe('INTERVAL', fc.constantFrom(...intervals)),
      fc.oneof(...days),
      maybe(
        'BYMONTH',
        some(fc.integer({ min: 1, max: 12 })).map((list) => [...new Set([...list, 3])]),
      ),
      maybe('WKST', weekday),
      fc.oneof(
        maybe('COUNT', fc.integer({ min: 1, max: 40 })),
        maybe('UNTIL', fc.constant('20290215')),
      ),
    )
    .map((parts) => [`FREQ=${frequency}`, ...parts].filter(Boolean).join(';'));
});

test('any rule has the days that the rrule library gives it', () => {
  const start = fc.integer({ min: dayOf('2026-01-01'), max: dayOf('2028-12-31') });
  fc.assert(
    fc.property(anyRule, start, (text, first) => {
      const [dtstart, last] = [new Date(dateOf(first)), first + 1500];
      const theirs = new rrule.RRule({ ...rrule.RRule.parseString(text), dtstart }).between(
        dtstart,
        new Date(dateOf(last)),
        true,
      );
      const ours = scheduleOf({ repeat: text, startDate: dateOf(first) }).next(
        first - 9,
        Infinity,
        1500,
      );
      expect(ours.map(dateOf)).toEqual(theirs.map((date) => date.toISOString().slice(0, 10)));
    }),
    { seed: 20, numRuns: 1500 },
  );
});

test('Hijri months are those of another library’s Umm al-Qura', () => {
  for (let day = dayOf('2020-01-01'); day < dayOf('2045-01-01'); day += 3) {
    const theirs = toCalendar(
      new CalendarDate(...dateOf(day).split('-').map(Number)),
      new IslamicUmalquraCalendar(),
    );
    const { year, number, first, length } = ummAlQura(day);
    expect([year, number, day - first + 1, length].join()).toBe(
      [theirs.year, theirs.month, theirs.day, theirs.calendar.getDaysInMonth(theirs)].join(),
    );
  }
});

test('all of Ramadan 1448 is from 8 February to 8 March 2027', () => {
  const dates = nextDates(
    {
      repeat: repeatOf({ ...usualPattern('2027-01-01'), kind: 'hijriMonth' }),
      startDate: '2027-01-01',
    },
    '2027-01-01',
    30,
  );
  expect([dates[0], dates[28], dates[29]]).toEqual(['2027-02-08', '2027-03-08', '2028-01-28']);
});

test('a changed schedule and a pause leave earlier days as they were', () => {
  const daily = { startDate: '2027-03-01', repeat: 'FREQ=DAILY' };
  const fridays = {
    ...daily,
    ...countingFrom(daily, '2027-03-04'),
    repeat: 'FREQ=WEEKLY;BYDAY=FR',
  };
  const days = (action) => nextDates(action, '2027-01-01', 6).map((date) => Number(date.slice(8)));
  expect(days(fridays)).toEqual([1, 2, 3, 5, 12, 19]);
  expect(
    days({
      ...fridays,
      pauses: [{ from: '2027-03-03', until: '2027-03-12' }],
      endDate: '2027-03-19',
    }),
  ).toEqual([1, 2, 12, 19]);
  // A second change on that day, or one that a device made before it, takes its place.
  for (const from of ['2027-03-04', '2027-03-02']) {
    expect(countingFrom(fridays, from).earlier).toEqual([{ from: null, repeat: 'FREQ=DAILY' }]);
  }
});

test.for([
  ['FREQ=HOURLY', 'FREQ=HOURLY'],
  ['FREQ=DAILY;BYSETPOS=1', 'BYSETPOS=1'],
  ['FREQ=DAILY;BYHOUR=9', 'BYHOUR=9'],
  ['FREQ=DAILY;INTERVAL=0', 'INTERVAL=0'],
  ['FREQ=WEEKLY;BYDAY=2FR', 'BYDAY=2FR'],
  ['FREQ=WEEKLY;BYMONTHDAY=1', 'BYMONTHDAY=1'],
  ['FREQ=DAILY;UNTIL=20270230', 'UNTIL=20270230'],
  ['FREQ=DAILY;COUNT=2;UNTIL=20270301', 'UNTIL=20270301'],
  ['FREQ=DAILY;FREQ=WEEKLY', 'FREQ=WEEKLY'],
  ['RSCALE=HEBREW;FREQ=YEARLY', 'RSCALE=HEBREW'],
  ['INTERVAL=2', 'FREQ'],
  [{ times: 8, per: 'week' }, 'repeat.times must be at most 7'],
  [{ times: 1, per: 'day' }, 'repeat.per must be'],
  [{ times: 1, per: 'week', on: 'FR' }, 'repeat.on is not a known field'],
])('%j is refused by name', ([given, named]) => {
  const error = attempt(() => validate(v.object({ repeat }), { repeat: given }));
  expect(String(error.toBody(translators.en).message)).toContain(named);
});

test('a rule is read as people paste it', () => {
  expect(v.parse(repeat, ' rrule:freq=weekly; byday=mo, we;\n')).toBe('FREQ=WEEKLY;BYDAY=MO,WE');
});

test('each choice of the form reads back as itself, in plain words', () => {
  const usual = {
    ...usualPattern('2027-01-31'),
    weekdays: [1, 5],
    rule: 'FREQ=MONTHLY;BYDAY=-1FR',
  };
  const texts = patternKinds.map((kind) => {
    const made = repeatOf({ ...usual, kind });
    expect(patternOf(made, '2027-03-10').kind).toBe(kind);
    return repeatText({ repeat: made }, translators.en);
  });
  expect(texts).toEqual([
    'Every day',
    'Every Monday and Friday',
    'Every 3 days',
    '3 times a week',
    '3 times a month',
    'Day 31 of each month',
    'January 31, every year',
    'Days 13 to 15 of each Hijri month',
    'Every day of Ramadan',
    'FREQ=MONTHLY;BYDAY=-1FR',
  ]);
});
