import { expect, test } from 'vitest';
import { datesMoved } from './new-dates.ts';
import { upcomingDays } from './upcoming.ts';

const reader = { userId: 'me', today: '2027-03-10', weekStart: 0 };
const blank = { complete: false, startDate: null, endDate: null, weight: null };

test('a week has ends, starts to come and habits on their days, with daily ones apart', () => {
  const habit = (name, repeat, more?) => ({ name, repeat, startDate: '2027-03-01', ...more });
  const actions = [
    { name: 'heavy', endDate: '2027-03-11', weight: 9 },
    { name: 'at five', endDate: '2027-03-11', remindAt: '17:00' },
    { name: 'done', endDate: '2027-03-11', complete: true },
    { name: 'trip', startDate: '2027-03-12', endDate: '2027-03-13' },
    { name: 'next month', startDate: '2027-03-10', endDate: '2027-04-01' },
    habit('Friday', 'FREQ=WEEKLY;BYDAY=FR', {
      postponed: [{ from: '2027-03-12', to: '2027-03-13' }],
    }),
    habit('daily', 'FREQ=DAILY', { endDate: '2027-03-11' }),
    habit('any days', { times: 3, per: 'week' }),
    habit('from April', 'FREQ=WEEKLY', { startDate: '2027-04-01' }),
  ].map((action) => ({ ...blank, id: action.name, ...action }));
  const plan = { id: 'p', ownerId: 'me', data: { aspects: [{ goals: [{ actions }] }] } };
  const days = [...upcomingDays([plan], reader, ['2027-03-10', '2027-03-16'])].map(
    ([date, { items, daily }]) => [date, items.map(({ action }) => action.name), daily.length],
  );
  expect(days.sort()).toEqual([
    ['2027-03-10', [], 1],
    ['2027-03-11', ['at five', 'heavy'], 1],
    ['2027-03-12', ['trip'], 0],
    ['2027-03-13', ['trip', 'Friday'], 0],
  ]);
});

test.for([
  ['an overdue action gets a new end', [1, 5], 10, 11, [1, 11]],
  ['an action with no date gets an end', [null, null], 10, 11, [null, 11]],
  ['an action under way waits, and keeps its deadline', [1, 25], 10, 11, [11, 25]],
  ['a start that passes the deadline takes it along', [1, 12], 10, 15, [15, 15]],
  ['one under way that is put on the same day becomes due then', [1, 25], 10, 10, [1, 10]],
  ['an action of one day moves whole', [10, 10], 10, 12, [12, 12]],
  ['an end that is brought before the start takes it along', [14, 20], 20, 12, [12, 12]],
])('%s', ([, before, from, to, after]) => {
  const date = (day) => day && `2027-03-${String(day).padStart(2, '0')}`;
  const dates = ([start, end]) => ({ startDate: date(start), endDate: date(end) });
  expect(datesMoved(dates(before), date(from), date(to))).toEqual(dates(after));
});
