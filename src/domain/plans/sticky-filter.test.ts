import { produce } from 'immer';
import { expect, test } from 'vitest';
import { stickyFilterFor } from './sticky-filter.ts';

const action = (id, executor) => ({ id, name: id, executor, note: null });
const plan = {
  name: 'Year',
  aspects: [
    {
      id: 'health',
      goals: [
        { id: 'run', actions: [action('shoes', 'Sara'), action('train', 'Omar')] },
        { id: 'sleep', actions: [] },
      ],
    },
    { id: 'work', goals: [{ id: 'talk', actions: [action('write', null)] }] },
    { id: 'home', goals: [{ id: 'paint', actions: [action('buy', 'sara')] }] },
  ],
};
const ids = (aspects) =>
  aspects
    .flatMap(({ id, goals }) => [
      id,
      ...goals.flatMap((goal) => [goal.id, ...goal.actions.map(({ id }) => id)]),
    ])
    .join(' ');

test('a filter hides failing actions, and the goals and aspects left with none', () => {
  expect(ids(stickyFilterFor(plan, { executor: 'SARA' })(plan))).toBe(
    'health run shoes home paint buy',
  );
  expect(stickyFilterFor(plan, { executor: null })(plan)).toBe(plan.aspects);
});

test('what is added or edited under a filter stays, and what comes to pass appears', () => {
  const sieve = stickyFilterFor(plan, { executor: 'Sara' });
  const next = produce(plan, ({ aspects: [health, work] }) => {
    health.goals[0].actions[0].executor = 'Omar';
    health.goals[0].actions.push(action('stretch', null));
    health.goals.push({ id: 'swim', actions: [] });
    work.goals[0].actions[0].executor = 'Sara';
  });
  expect(ids(sieve(next))).toBe('health run shoes stretch swim work talk write home paint buy');
  expect(sieve(next).at(-1)).toBe(sieve(plan).at(-1));
});
