import { expect, test } from 'vitest';
import { knownItems } from '../items.ts';
import { learningList, trainingShelves } from './shelves.ts';

const text = (en, ar = en) => ({ ar, en });
const titled = (id) => ({ id, name: text(id), description: text('About it') });
const lesson = (id, day, fields = {}) => ({
  kind: 'learning',
  ...titled(id),
  speciality: text('Planning', 'الإعداد'),
  createdAt: `2027-01-0${day}T00:00:00.000Z`,
  soundUrl: '/media/a.mp3',
  ...fields,
});
const ids = (entries) => entries.map(({ item }) => item.id);

test('lessons come newest first, and one that lacks a text or a file is left out', () => {
  const catalogue = knownItems([
    lesson('old', 1),
    lesson('new', 3),
    lesson('arabic-only', 2, { description: text(' ', 'وصف') }),
    lesson('no-domain', 4, { speciality: text('') }),
    lesson('no-file', 5, { soundUrl: null }),
  ]);
  expect(ids(learningList(catalogue, 'en'))).toEqual(['new', 'old']);
  expect(ids(learningList(catalogue, 'ar'))).toEqual(['new', 'arabic-only', 'old']);
  expect(ids(learningList(catalogue, 'en', 'OLD'))).toEqual(['old']);
  expect(ids(learningList(catalogue, 'en', 'الاعدَاد'))).toEqual(['new', 'old']);
});

test('a training without a video is hidden, and one in the other language is shown', () => {
  const training = (id, categoryId, videoUrl) => ({
    kind: 'training',
    ...titled(id),
    ...{ categoryId, videoUrl, lecturerName: text(''), html: text(''), colour: '#1f3f93' },
  });
  const catalogue = knownItems([
    { kind: 'trainingCategory', ...titled('full') },
    { kind: 'trainingCategory', ...titled('bare') },
    training('arabic', 'full', { ar: '/media/ar.mp4' }),
    training('none', 'bare', {}),
  ]);
  expect(catalogue).toHaveLength(4);
  expect(trainingShelves(catalogue, 'en')).toMatchObject([
    { category: { id: 'full' }, items: [{ recording: { url: '/media/ar.mp4' } }] },
  ]);
});
