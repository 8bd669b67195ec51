import { expect, test } from 'vitest';
import { burnUp } from './burn-up.ts';
import { executorPoints } from './executor-points.ts';
import { statusShares } from './status-shares.ts';
import { tallyOf } from './tally.ts';

const today = '2027-03-10';
const viewer = { doer: 'owner', today, weekStart: 0 };
const blank = {
  complete: false,
  completedOn: null,
  startDate: null,
  endDate: null,
  executor: null,
};
const goal = (...actions) => ({ actions: actions.map((action) => ({ ...blank, ...action })) });
const planOf = (...goals) => ({ aspects: [{ goals }] });

const first = goal(
  { executor: 'أحمد', weight: 6, endDate: '2027-03-01', complete: true, completedOn: '2027-03-04' },
  { executor: 'احمد', weight: 4, endDate: '2027-03-05' },
);
const second = goal({ executor: 'Sara', weight: 12, startDate: '2027-04-01' }, { weight: 2 });
const plan = planOf(first, second);

test('the pie has a slice for each status that some action has', () => {
  expect(statusShares(tallyOf(plan, {}, viewer))).toEqual([
    { status: 'done', count: 1, from: 0, to: 0.25 },
    { status: 'delayed', count: 1, from: 0.25, to: 0.5 },
    { status: 'planned', count: 2, from: 0.5, to: 1 },
  ]);
});

test('points are summed by executor, however the name is spelled, most first', () => {
  expect(executorPoints(tallyOf(plan, {}, viewer))).toEqual([
    { executor: 'Sara', points: 12, done: 0 },
    { executor: 'أحمد', points: 10, done: 6 },
    { executor: null, points: 2, done: 0 },
  ]);
  const fractions = planOf(goal({ weight: 0.1 }, { weight: 0.2 }, { weight: null }));
  expect(executorPoints(tallyOf(fractions, {}, viewer))[0].points).toBe(1.3);
});

test('the burn-up plans points for their due day, and completes them on the day of the tick', () => {
  expect(burnUp(tallyOf(plan, {}, viewer), today)).toEqual([
    { date: '2027-02-28', planned: 0, completed: 0 },
    { date: '2027-03-01', planned: 6, completed: 0 },
    { date: '2027-03-04', planned: 6, completed: 6 },
    { date: '2027-03-05', planned: 10, completed: 6 },
    { date: '2027-03-10', planned: 10, completed: 6 },
    { date: '2027-04-01', planned: 22, completed: null },
  ]);
  expect(burnUp(tallyOf(planOf(goal({ weight: 3 })), {}, viewer), today)).toEqual([]);
});

test('a tick with no date counts on the due day, and no tick counts later than today', () => {
  const ticked = goal(
    { weight: 1, complete: true, endDate: '2027-03-02' },
    { weight: 10, complete: true, endDate: '2027-05-01' },
    { weight: 100, complete: true, completedOn: '2027-03-11' },
  );
  const days = burnUp(tallyOf(planOf(ticked), {}, viewer), today);
  expect(days.map(({ date, completed }) => [date, completed])).toEqual([
    ['2027-03-01', 0],
    ['2027-03-02', 1],
    ['2027-03-10', 111],
    ['2027-05-01', null],
  ]);
});

test('the figures follow the filter, the date and an edit', () => {
  const statuses = (...args) => Object.fromEntries(tallyOf(...args).statuses);
  expect(statuses(plan, { executor: 'sara' }, viewer)).toEqual({ planned: 1 });
  expect(statuses(plan, { executor: 'sara' }, { ...viewer, today: '2027-04-02' })).toEqual({
    started: 1,
  });
  expect(statuses(plan, {}, viewer)).toEqual({ done: 1, delayed: 1, planned: 2 });
  const edited = planOf(first, goal({ complete: true }));
  expect(statuses(edited, {}, viewer)).toEqual({ done: 2, delayed: 1 });
});

test('a habit has its points for each of its days, and a measured action once it is reached', () => {
  const days = { owner: { '2027-03': '-------ds' } };
  const entries = [2, 1].map((amount, at) => ({ date: `2027-03-0${8 + at}`, amount }));
  const lived = planOf(
    goal(
      { repeat: 'FREQ=DAILY', startDate: '2027-03-08', endDate: '2027-03-11', days, weight: 2 },
      { quantity: 3, entries, endDate: '2027-03-11' },
    ),
  );
  expect(burnUp(tallyOf(lived, {}, viewer), today).map(Object.values)).toEqual([
    ['2027-03-07', 0, 0],
    ['2027-03-08', 2, 2],
    ['2027-03-09', 2, 3],
    ['2027-03-10', 4, 3],
    ['2027-03-11', 7, null],
  ]);
});
