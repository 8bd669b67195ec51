import { expect, test } from 'vitest';
import { leadOn, usualAmounts } from './amounts.ts';
import { habitRecord } from './habit-record.ts';

/** From Sunday 7 March 2027. `marks` has a letter for each day from then. */
function recordOf(repeat, marks, day, fields = {}) {
  const action = {
    repeat,
    startDate: '2027-03-07',
    days: { owner: { '2027-03': `------${marks}` } },
    ...fields,
  };
  const { done, counted, planned, strength } = habitRecord(action, {
    doer: 'owner',
    today: `2027-03-${day}`,
    weekStart: 0,
  });
  return { text: `${done.length} of ${counted}`, planned: planned.length, strength };
}

const thrice = { times: 3, per: 'week' };

test.for([
  ['today is not missed yet', 'FREQ=DAILY', 'dd-', '10', {}, '2 of 3'],
  ['a skipped day counts for nothing', 'FREQ=DAILY', 'dsdd', '10', {}, '3 of 3'],
  [
    'nor does a paused one',
    'FREQ=DAILY',
    'd',
    '12',
    { pauses: [{ from: '2027-03-08', until: '2027-03-11' }] },
    '1 of 2',
  ],
  ['an extra day counts', 'FREQ=WEEKLY', 'd-d', '13', {}, '2 of 2'],
  ['a tick of tomorrow’s, from before a flight, waits', 'FREQ=DAILY', 'ddddd', '10', {}, '4 of 4'],
  ['a week that can still be met has missed nothing', thrice, 'd', '12', {}, '1 of 1'],
  ['one that cannot has', thrice, 'd', '13', {}, '1 of 2'],
  ['a new week starts afresh', thrice, 'dddd---d', '15', {}, '5 of 5'],
  [
    'a week that it joined late asks for its share',
    thrice,
    '',
    '14',
    { startDate: '2027-03-12' },
    '0 of 1',
  ],
  [
    'amounts that reach the day’s quantity do it',
    'FREQ=DAILY',
    '',
    '09',
    {
      quantity: 8,
      entries: [5, 3, 7].map((amount, at) => ({
        amount,
        date: at < 2 ? '2027-03-07' : '2027-03-08',
      })),
    },
    '1 of 2',
  ],
])('%s', ([, repeat, marks, day, fields, text]) => {
  expect(recordOf(repeat, marks, day, fields).text).toBe(text);
});

test('a habit with an end is planned up to it', () => {
  const fields = { endDate: '2027-03-20' };
  expect([
    recordOf('FREQ=DAILY', 'ds', '10', fields).planned,
    recordOf(thrice, 'd', '10', fields).planned,
  ]).toEqual([13, 6]);
});

test('strength rises with practice, and one missed day takes a twentieth', () => {
  const strength = (marks, day) => recordOf('FREQ=DAILY', marks, day).strength;
  expect(strength('d'.repeat(20), '26')).toBeCloseTo(1 - 0.95 ** 20);
  expect(strength('d'.repeat(20), '28') / strength('d'.repeat(20), '27')).toBeCloseTo(0.95);
});

test('a measured action is ahead of or behind an even pace, and offers round amounts', () => {
  const books = {
    quantity: 24,
    startDate: '2027-01-01',
    endDate: '2027-12-31',
    entries: [{ date: '2027-01-09', amount: 4 }],
  };
  expect(
    ['2026-12-01', '2027-01-31', '2027-03-01', '2027-07-02', '2028-05-01'].map((date) =>
      leadOn(books, date),
    ),
  ).toEqual([4, 2, 0, -8, -20]);
  expect([usualAmounts(books), usualAmounts({ quantity: 20_000 })]).toEqual([
    [1, 2, 4, 5],
    [100, 500, 1000],
  ]);
});
