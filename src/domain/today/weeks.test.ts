import { expect, test } from 'vitest';
import { prioritiesFor } from './journal/journal.ts';
import { isReviewTime, weeksUpTo, weekToReview } from './weeks.ts';

const tick = (completedOn, weight) => ({ complete: true, completedOn, weight });
const planOf = (...actions) => ({ ownerId: 'me', data: { aspects: [{ goals: [{ actions }] }] } });
const on = (today, weekStart = 0) => ({ userId: 'me', today, weekStart });

test('points fall in the week of their tick, from Sunday to Saturday, across plans', () => {
  const plans = [
    planOf(tick('2027-02-20', 50), tick('2027-02-21', 0.1), tick('2027-02-27', 0.2)),
    planOf(tick('2027-03-07', 6), tick('2027-03-13', null), tick('2027-03-14', 4)),
    planOf(tick(null, 50), { complete: false, completedOn: '2027-03-08', weight: 50 }),
  ];
  expect(weeksUpTo(plans, on('2027-03-13'), 3)).toEqual([
    { start: '2027-02-21', points: 0.3, actions: 2 },
    { start: '2027-02-28', points: 0, actions: 0 },
    { start: '2027-03-07', points: 11, actions: 3 },
  ]);
});

test('a week starts on the day that she has chosen', () => {
  expect([6, 1].map((day) => weeksUpTo([], on('2027-03-14', day), 1)[0].start)).toEqual([
    '2027-03-13',
    '2027-03-08',
  ]);
  expect(weeksUpTo([], on('2027-03-14'), 1)).toEqual([
    { start: '2027-03-14', points: 0, actions: 0 },
  ]);
});

test('a week is offered for review on its last day and the two after it', () => {
  const days = ['2027-03-12', '2027-03-13', '2027-03-15', '2027-03-16'].map((day) => on(day));
  expect(days.map(isReviewTime)).toEqual([false, true, true, false]);
  expect(days.map(weekToReview)).toEqual(['2027-03-07', '2027-03-07', '2027-03-07', '2027-03-14']);
});

test('priorities hold for the next week only, even if she changes its first day', () => {
  const weeks = [{ date: '2027-03-07', firstPriority: 'Rest', thirdPriority: 'Write' }];
  const firstDays = ['2027-03-07', '2027-03-13', '2027-03-14', '2027-03-15', '2027-03-21'];
  expect(firstDays.map((first) => prioritiesFor({ weeks }, first).join())).toEqual([
    '',
    ...Array(3).fill('Rest,Write'),
    '',
  ]);
});
