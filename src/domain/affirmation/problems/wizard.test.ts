import { expect, test } from 'vitest';
import { enter, newProblemWizard, problemOf, reopen } from './wizard.ts';

const answer = (state, text) => enter({ ...state, [state.asking]: text }, state.asking);
const after = (...texts) => texts.reduce(answer, newProblemWizard);

test('Enter with no text does nothing, at any question', () => {
  for (const texts of [[], ['Why?'], ['Why?', 'Rest']]) {
    expect(after(...texts, ' ').asking).toBe(after(...texts).asking);
  }
});

test('the goal is the chain’s first and the first step its last', () => {
  const state = { ...after('Why?', 'Rest', 'Work', 'Delegate'), nothing: true };
  expect(problemOf(state, '2027-01-02')).toEqual({
    name: 'Why?',
    goal: 'Rest',
    firstStep: 'Delegate',
    startDate: '2027-01-02',
    chain: [
      { goal: 'Rest', prevention: 'Work' },
      { goal: 'Delegate', prevention: null },
    ],
  });
  expect(problemOf({ ...state, prevention: 'Pride' }, '2027-01-02')).toBeUndefined();
  expect(problemOf({ ...state, nothing: false }, '2027-01-02')).toBeUndefined();
});

test('Back reopens the last pair, but never over newer words', () => {
  const state = after('Why?', 'Rest', 'Work');
  expect(reopen(state)).toMatchObject({ chain: [], goal: 'Rest', prevention: 'Work' });
  expect(reopen({ ...state, goal: 'Del' })).toMatchObject({ goal: 'Del', chain: state.chain });
});

test('the chain stops growing at the 50 goals that a problem can hold', () => {
  const state = after('Why?', ...Array(119).fill('More'));
  expect(problemOf({ ...state, prevention: '', nothing: true }, '2027-01-02').chain).toHaveLength(
    50,
  );
});
