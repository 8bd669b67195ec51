import { expect, test } from 'vitest';
import { magicGoals } from '../affirmation/magic-goals/kind.ts';
import { plans } from '../plans/kind.ts';
import { catalogueEntries } from './catalogue-entries.ts';
import { documentEntries } from './document-entries.ts';
import { indexed } from './entry.ts';
import { excerptOf } from './excerpt.ts';
import { find, wordsOf } from './find.ts';

const context = { locale: 'en', catalogue: [] };
const planOf = (...actions) => {
  const parts = actions.map((action, at) => ({ id: `a${at}`, ...action }));
  const goals = [{ id: 'g', name: 'Run', actions: parts }];
  const data = { name: 'Year', aspects: [{ id: 's', name: 'Health', goals }] };
  return documentEntries(plans, { id: 'p', data }, context);
};
const titles = (entries, query) =>
  find([indexed(entries)], query, 9).entries.map(({ title }) => title);

test('an action is found by any field that people read, and leads to its place in the plan', () => {
  const entries = planOf({ name: 'Buy shoes', executor: 'Sara', endDate: '2027-03-01' });
  expect(find([indexed(entries)], 'SARA shoe', 9).entries).toMatchObject([
    { trail: ['Year', 'Health', 'Run'], href: '/content/preparation/salplan/p#a0' },
  ]);
  for (const query of ['2027', 'sara boots', ' ، ', '']) expect(titles(entries, query)).toEqual([]);
});

test.for([
  ['اسرة', 'زيارةُ الأُسْرَة'],
  ['الاسره', 'وقت للأسرة'],
  ['مستشفي', 'المستشفى'],
  ['قراءة', 'وبالقـــراءة'],
  ['30', 'امشِ ٣٠ دقيقة'],
  ['c++ (', 'Learn C++'],
])('“%s” finds “%s”', ([query, name]) => {
  expect(titles(planOf({ name }, { name: 'شيء آخر' }), query)).toEqual([name]);
});

test('a name counts above a note, and a whole name above part of one', () => {
  const names = ['Steam', 'Green tea', 'Tea'].map((name) => ({ name }));
  const entries = planOf({ name: 'Rest', note: 'With tea' }, ...names);
  expect(titles(entries, 'tea')).toEqual(['Tea', 'Green tea', 'Steam', 'Rest']);
  expect(find([indexed(entries)], 'tea', 1)).toMatchObject({
    entries: [{ title: 'Tea' }],
    total: 4,
  });
});

test('a document comes before a part of the same name', () => {
  const goal = documentEntries(magicGoals, { id: 'm', data: { name: 'Run' } }, context);
  const { entries } = find([indexed(planOf()), indexed(goal)], 'run', 9);
  expect(entries.map(({ id }) => id)).toEqual(['m', 'g']);
});

test('words deep in a field are found, and shown with those around them', () => {
  const solution = 'one two three four five six ask a neighbour';
  const data = { name: 'A garden', problems: [{ obstacle: 'No water', solution }] };
  const [entry] = documentEntries(magicGoals, { id: 'm', data }, context);
  expect(titles([entry], 'neighbour')).toEqual(['A garden']);
  expect(excerptOf(entry, wordsOf('garden neighbour')).excerpt).toBe('… five six ask a neighbour');
  expect(excerptOf(entry, wordsOf('garden'))).toBeUndefined();
});

test('a catalogue item is found by its words and its other name, and not by its markup or files', () => {
  const training = {
    kind: 'training',
    id: 't 1',
    name: { en: 'Breathing', ar: 'التنفس' },
    html: { en: '<p>Slow <strong>and</strong> deep &amp; calm</p>', ar: '' },
    videoUrl: { en: '/media/video/breath.mp4', ar: '/media/video/breath.mp4' },
  };
  const entries = catalogueEntries([training], 'en');
  expect(entries).toMatchObject([
    { texts: ['Slow and deep & calm', 'التنفس'], href: '/content/train?open=t%201' },
  ]);
  expect(titles(entries, 'تنفس')).toEqual(['Breathing']);
});
