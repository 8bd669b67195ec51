import { expect, test } from 'vitest';
import { translators } from '#server/translate.ts';
import { missionBody } from '#tests/support/sample-preparation.ts';
import { validate } from '../../validation.ts';
import { beginEdit, canCommit, commit, endEdit, toggleTop } from './entry-list.ts';
import { currentMission, missionContent } from './mission.ts';
import { missionNote } from './note.ts';
import { obstacleOf } from './obstacles.ts';
import { planFrom } from './to-plan.ts';
import { beginWizard, changesOf, listOf, missionOf, wordsOf } from './wizard.ts';

const { en } = translators;
const today = '2027-03-10';
const mission = validate(missionContent, {
  ...missionBody,
  dueDate: '2028-03-09',
  financialGoal: 'Save',
  financialAmount: '٦٠٠٠',
  financialDate: '2027-12-01',
});
const whole = beginWizard(mission, today);
const obstacle = (changes) => {
  const text = obstacleOf({ ...whole, ...changes }, today, en);
  return text && en._(text);
};

test('a new mission is due in 365 days', () => {
  expect(beginWizard(null, today).dueDate).toBe('2028-03-09');
});

test.for([
  [{ step: 0, name: ' ' }, 'Enter a name.'],
  [{ step: 0, name: 'x'.repeat(501) }, 'Name is too long. The most characters allowed is 500.'],
  [{ step: 1, skills: listOf(mission.skills.slice(1)) }, 'Add 5 skills.'],
  [{ step: 1, skills: beginEdit(whole.skills, 0) }, 'Save or cancel your change first.'],
  [
    { step: 2, goals: listOf([{ name: 'x'.repeat(501), topThree: false }]) },
    'Goal is too long. The most characters allowed is 500.',
  ],
  [{ step: 2, financialAmount: 'lots' }, 'Amount must be a number, such as 12 or 2.5.'],
  [{ step: 2, financialDate: '2027-03-09' }, 'The date cannot be in the past.'],
  [{ step: 3, goals: toggleTop(whole.goals, 0) }, 'Choose 3 skills and 3 goals.'],
  [{ step: 3, dueDate: '' }, 'Set a due date.'],
  [{ step: 3, dueDate: '2027-03-09' }, 'The date cannot be in the past.'],
  [{ step: 3, dueDate: today }, undefined],
  [{ step: 3, dueDate: '2020-01-01', base: { ...mission, dueDate: '2020-01-01' } }, undefined],
])('case %#: a step says what it still needs', ([changes, text]) => {
  expect(obstacle(changes)).toBe(text);
});

test('a list takes no blank, sixth or unchanged entry, and no fourth on top', () => {
  const typed = { ...listOf([]), name: 'Patience', property: ' ' };
  expect([canCommit(typed, true), canCommit(typed, false)]).toEqual([false, true]);
  expect(canCommit({ ...whole.goals, name: 'Sixth' }, false)).toBe(false);
  const editing = beginEdit(whole.goals, 1);
  expect(canCommit(editing, false)).toBe(false);
  expect(commit({ ...editing, name: ' Sail ' }).entries[1]).toMatchObject({
    name: 'Sail',
    topThree: true,
  });
  expect(toggleTop(whole.goals, 4)).toBe(whole.goals);
});

test('a half-typed entry comes back after a change to another is saved or cancelled', () => {
  const typing = { ...listOf(mission.skills.slice(1)), name: 'Calm', property: 'I brea' };
  const editing = { ...beginEdit(typing, 0), name: 'Order' };
  expect(wordsOf({ ...whole, skills: editing })).toContain('Calm: I brea');
  expect(endEdit(editing)).toEqual(typing);
  expect(commit(editing)).toEqual({
    ...typing,
    entries: typing.entries.with(0, { ...typing.entries[0], name: 'Order' }),
  });
});

test('the note is written from the mission, in either language', () => {
  expect(missionNote(mission, 'en').split('\n\n')).toEqual([
    'This is my mission, “Year of craft”. I commit to it from today until March 9, 2028.',
    'I am growing three skills above all, each by work that I keep up:\n• Patience: I pause first\n• Planning: I review on Fridays\n• Writing: A page a day',
    'I give my best hours to three goals:\n• Read 24 books\n• Travel\n• Finish <b>the</b> book',
    'After these come my other skills: Listening and Discipline; and my other goals: Learn Spanish and Run 10 km.',
    'My financial goal: Save (6,000), by December 1, 2027.',
    'I read this mission every morning, and take a step towards it every day.',
  ]);
  const plain = missionNote({ ...mission, financialGoal: null, financialAmount: null }, 'ar');
  expect(plain).toContain('ألتزم بها من اليوم حتى 9 مارس 2028.');
  expect(plain).not.toContain('المالي');
});

test('rule 6: an edit sends what changed, and rewrites the note only if she had not made it her own', () => {
  const renamed = (note) => {
    const base = { ...mission, note };
    return changesOf(base, missionOf({ ...beginWizard(base, today), name: 'New' }, 'en'));
  };
  expect(renamed('My own words')).toEqual({ name: 'New', was: { name: 'Year of craft' } });
  expect(renamed(missionNote(mission, 'ar')).note).toContain('This is my mission, “New”');
  expect(renamed(missionNote(mission, 'en'))).toEqual(renamed('My own words'));
});

test('a plan made from a mission holds its goals, the top three first', () => {
  const { aspects } = planFrom(mission, en, () => crypto.randomUUID());
  expect(aspects.map(({ name, goals }) => [name, goals.length, goals[0].name])).toEqual([
    ['Top three goals', 3, 'Read 24 books'],
    ['Other goals', 2, 'Learn Spanish'],
    ['Money', 1, 'Save'],
  ]);
});

test('the current mission is her own newest whose date has not passed', () => {
  const docs = [
    ['old', 'me', today],
    ['current', 'me', today],
    ['passed', 'me', '2027-03-09'],
    ['shared', 'her', '2030-01-01'],
  ].map(([id, ownerId, dueDate], createdAt) => ({ id, ownerId, createdAt, data: { dueDate } }));
  expect(currentMission(docs, 'me', today).id).toBe('current');
});
