import { expect, test } from 'vitest';
import conditions from '#content/catalogue/conditions.json' with { type: 'json' };
import guide from '#content/catalogue/guide.json' with { type: 'json' };
import { magicGoals } from '../affirmation/magic-goals/kind.ts';
import { searchConditions } from '../communication/healing/conditions.ts';
import { plans } from '../plans/kind.ts';
import { catalogueEntries } from './catalogue-entries.ts';
import { documentEntries } from './document-entries.ts';
import { indexed } from './entry.ts';
import { excerptOf } from './excerpt.ts';
import { find } from './find.ts';
import { termsOf } from './terms.ts';

const context = { locale: 'en', catalogue: [] };
const planOf = (...actions) => {
  const parts = actions.map((action, at) => ({ id: `a${at}`, ...action }));
  const goals = [{ id: 'g', name: 'Run', actions: parts }];
  const data = { name: 'Year', aspects: [{ id: 's', name: 'Health', goals }] };
  return documentEntries(plans, { id: 'p', data }, context);
};
const titles = (entries, query) =>
  find([indexed(entries)], query, 9).items.map(({ title }) => title);

test('an action is found by any field that people read, and leads to its place in the plan', () => {
  const entries = planOf({ name: 'Buy shoes', executor: 'Sara', endDate: '2027-03-01' });
  expect(find([indexed(entries)], 'SARA shoe', 9).items).toMatchObject([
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
  ['کراسة', 'شراء كراسة زرقاء'],
  ['الکبیرة', 'زيارة الحديقة الكبيرة'],
  ['زیارۃ', 'زيارة الحديقة الكبيرة'],
  ['بالحديقة', 'تنظيف حديقة البيت'],
  ['للأهداف', 'هدف السنة'],
  ['مهمة', 'مهام الأسبوع'],
  ['الدروس', 'درس الرسم'],
  ['زيارات', 'زيارة الجدة'],
  ['سيارتي', 'غسل السيارة'],
  ['بيتي', 'تنظيف البيت'],
  ['story', 'Write stories'],
  ['write', 'Writing class'],
  ['boxes', 'Pack a box'],
  ['stories', 'Write a story'],
  ['swimming', 'Swim far'],
  ['١٣٦٫١', 'Play 136.1 Hz'],
  ['buy  milk', 'Buy milk'],
  ['buy\u200f milk', 'Buy  milk'],
  ['pasport', 'Renew passport'],
  ['rneew passport', 'Renew passport'],
  ['pazsport', 'Renew passport'],
  ['الميزاينة', 'مراجعة الميزانية'],
])('“%s” finds “%s”', ([query, name]) => {
  expect(titles(planOf({ name }, { name: 'شيء آخر' }), query)).toEqual([name]);
});

test('a word does not find another that merely lacks its ending', () => {
  const entries = planOf(
    ...['Make a plan', 'Book the plane', 'Do not forget', 'A note'].map((name) => ({ name })),
  );
  expect([titles(entries, 'planes'), titles(entries, 'notes')]).toEqual([
    ['Book the plane'],
    ['A note'],
  ]);
  expect(titles(entries, 'x'.repeat(200_000))).toEqual([]);
});

test('a typo is forgiven only where nothing matches, and never in a number or a short word', () => {
  const entries = planOf(...['Buy a boat', 'Buy a coat', 'Room 1204'].map((name) => ({ name })));
  expect(titles(entries, 'coat')).toEqual(['Buy a coat']);
  expect(titles(entries, 'moat')).toEqual(['Buy a boat', 'Buy a coat']);
  for (const query of ['1205', 'bay']) expect(titles(entries, query)).toEqual([]);
});

test.for([
  ['ألم البطن', 'belly-pain'],
  ['ألم الرقبة', 'neck-pain'],
  ['ألم في الصدر', 'chest-pain'],
  ['وجع صدر', 'chest-pain'],
  ['الحساسية', 'hay-fever'],
  ['الطنين', 'tinnitus'],
  ['headaches', 'tension-headache'],
  ['insomnia', 'poor-sleep'],
  ['migrane', 'migraine'],
])('“%s” finds %s first, in the healing guide and in the header', ([query, id]) => {
  expect(searchConditions(conditions, undefined, query)[0].id).toBe(id);
  const index = indexed(catalogueEntries(conditions, /[a-z]/.test(query) ? 'en' : 'ar'));
  expect(find([index], query).items[0].id).toBe(`condition ${id}`);
});

test('a tool is found by an everyday name, and leads to its screen', () => {
  const [first] = find([indexed(catalogueEntries(guide, 'en'))], 'vision board').items;
  expect(first.href).toBe('/content/preparation/focus');
});

test('a name counts above a note, and a whole name above part of one', () => {
  const names = ['Steam', 'Green tea', 'Tea'].map((name) => ({ name }));
  const entries = planOf({ name: 'Rest', note: 'With tea' }, ...names);
  expect(titles(entries, 'tea')).toEqual(['Tea', 'Green tea', 'Steam', 'Rest']);
  expect(find([indexed(entries)], 'tea', 1)).toMatchObject({
    items: [{ title: 'Tea' }],
    total: 4,
  });
});

test('a document comes before a part of the same name', () => {
  const goal = documentEntries(magicGoals, { id: 'm', data: { name: 'Run' } }, context);
  const { items } = find([indexed(planOf()), indexed(goal)], 'run', 9);
  expect(items.map(({ id }) => id)).toEqual(['m', 'g']);
});

test('words deep in a field are found, and shown with those around them', () => {
  const solution = 'one two three four five six ask a neighbour';
  const data = { name: 'A garden', problems: [{ obstacle: 'No water', solution }] };
  const [entry] = documentEntries(magicGoals, { id: 'm', data }, context);
  expect(titles([entry], 'neighbour')).toEqual(['A garden']);
  expect(excerptOf(entry, termsOf('garden neighbour')).excerpt).toBe('… five six ask a neighbour');
  expect(excerptOf(entry, termsOf('garden'))).toBeUndefined();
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
