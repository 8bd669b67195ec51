import * as v from 'valibot';
import { expect, test } from 'vitest';
import { actionsOf, planContent } from '../plans/plan.ts';
import { startingOn } from './programme.ts';

function moved(start, ...actions) {
  const part = (fields) => ({ id: crypto.randomUUID(), name: 'A', ...fields });
  const aspects = [part({ goals: [part({ actions: actions.map(part) })] })];
  const plan = v.parse(
    planContent,
    startingOn(v.parse(planContent, { name: 'P', aspects }), start),
  );
  return actionsOf(plan).map(({ startDate, endDate, repeat }) => [startDate, endDate, repeat]);
}

test('the earliest date moves to the start, be it an end, and the others keep their distance', () => {
  const actions = [
    { startDate: '2027-01-10', endDate: '2027-01-12' },
    { endDate: '2027-01-05' },
    {},
  ];
  expect(moved('2028-02-24', ...actions)).toEqual([
    ['2028-02-29', '2028-03-02', undefined],
    [null, '2028-02-24', undefined],
    [null, null, undefined],
  ]);
  expect(moved('2026-12-31', ...actions)[0]).toEqual(['2027-01-05', '2027-01-07', undefined]);
});

test('a rule’s end moves, its named days stay, and a habit with no start begins with the programme', () => {
  const weekly = { startDate: '2027-01-01', repeat: 'FREQ=WEEKLY;BYDAY=FR;UNTIL=20270129T000000Z' };
  const quota = { repeat: { times: 3, per: 'week' }, repeatFrom: '2020-01-01' };
  expect(moved('2027-03-01', weekly, quota)).toEqual([
    ['2027-03-01', null, 'FREQ=WEEKLY;BYDAY=FR;UNTIL=20270329T000000Z'],
    ['2027-03-01', null, { times: 3, per: 'week' }],
  ]);
});

test('no date moves past the calendar’s end', () => {
  expect(moved('9999-12-30', { startDate: '2027-01-01', endDate: '2027-02-01' })).toEqual([
    ['9999-12-30', '9999-12-31', undefined],
  ]);
});
