import { expect, test } from 'vitest';
import { recordingsOf } from './recordings.ts';

const both = (name) => ({ ar: `/media/${name}-ar`, en: `/media/${name}-en` });

test('a tool’s recordings are listed in both languages, and the library’s in hers', () => {
  const catalogue = [
    { kind: 'calibration', url: both('start'), captionsUrl: { ar: '/media/words', en: null } },
    { kind: 'training', videoUrl: both('lesson'), imageUrl: '/media/cover' },
    { kind: 'wave', mediaFiles: [{ withMusicUrl: '/media/music', musicFreeUrl: null }] },
    { kind: 'faq' },
  ];
  expect(recordingsOf(catalogue, 'en').map(({ label: _, ...rest }) => rest)).toEqual([
    {
      kind: 'calibration',
      isNeeded: true,
      urls: ['/media/start-ar', '/media/start-en'],
      captions: ['/media/words'],
    },
    { kind: 'wave', urls: ['/media/music'], captions: [] },
    { kind: 'training', urls: ['/media/lesson-en'], captions: [] },
  ]);
});
