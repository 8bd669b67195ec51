import { expect, test } from 'vitest';
import { blankPair, changesFrom } from './answers.ts';
import { newMagicWizard, send } from './wizard.ts';

const pair = { obstacle: 'Rain', solution: 'A coat' };
const answers = { name: 'Walk', activity: 'Daily', problems: [pair], note: 'Go' };
const faultsAt = (step, changes) => [
  ...send(
    { ...newMagicWizard, step, answers: { ...newMagicWizard.answers, ...changes } },
    0,
  ).faults.keys(),
];

test('each step needs its own answer, and imagining needs none', () => {
  expect([0, 1, 2, 3, 4].map((step) => faultsAt(step, {}))).toEqual([
    ['name'],
    [],
    ['activity'],
    ['problems.0.obstacle', 'problems.0.solution'],
    ['note'],
  ]);
});

test('a blank pair is passed over, and half a pair is not', () => {
  expect(faultsAt(3, { problems: [blankPair, pair] })).toEqual([]);
  expect(faultsAt(3, { problems: [pair, { obstacle: 'Heat', solution: ' ' }] })).toEqual([
    'problems.1.solution',
  ]);
});

test('the first Send starts the clock, and only the fifth finishes', () => {
  let state = { ...newMagicWizard, answers };
  const finished = [10, 20, 30, 40, 50].map((now) => {
    const sent = send(state, now);
    state = sent.state;
    return sent.finished;
  });
  expect([finished, state.startedAt]).toEqual([[false, false, false, false, true], 10]);
});

test('rule 6: answering again sends only what changed, with what it replaced', () => {
  expect(changesFrom(answers, { ...answers, note: 'Went' })).toEqual({
    note: 'Went',
    was: { note: 'Go' },
  });
});
