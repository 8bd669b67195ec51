import { readFileSync } from 'node:fs';
import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { itemsOf, knownItems } from '#domain/catalogue/items.ts';
import { picturesOf, tracksOf } from '#domain/catalogue/tracks.ts';
import { committedPath, starterItems } from '../../scripts/lib/starter-catalogue.js';

const catalogue = knownItems(starterItems);
const tracks = tracksOf(catalogue);

test('every track has a key of its own, a cover, and its words in both languages', async () => {
  expect(new Set(tracks.map(({ key }) => key)).size).toBe(tracks.length);
  for (const { key, name, description, imageUrl } of tracks) {
    for (const { ar, en } of [name, description])
      expect([ar, en], key).toEqual([
        expect.stringMatching(/^[^a-z]*[ء-ي][^a-z]*$/i),
        expect.stringMatching(/^[^ء-ي]+$/),
      ]);
    expect(picturesOf(catalogue)).toContain(imageUrl);
    expect(await sharp(committedPath(imageUrl)).metadata()).toMatchObject({
      width: 512,
      height: 512,
    });
  }
});

test('each wave’s beat lies in the band of its category', () => {
  const bands = {
    delta: [0.5, 4],
    theta: [4, 8],
    alpha: [8, 13],
    beta: [13, 30],
    gamma: [30, 100],
  };
  const outside = itemsOf(catalogue, 'wave').filter(
    ({ categoryId, beat }) => !(beat > bands[categoryId][0] && beat < bands[categoryId][1]),
  );
  expect(outside).toEqual([]);
});

test('each solfeggio tone and chakra has a video, and together they are under 8 MB', async () => {
  const videos = [...itemsOf(catalogue, 'solfeggio'), ...itemsOf(catalogue, 'chakra')].map(
    ({ videoUrl }) => readFileSync(committedPath(videoUrl)),
  );
  expect(videos).toHaveLength(17);
  for (const video of videos) expect((await fileTypeFromBuffer(video)).mime).toBe('video/mp4');
  expect(Buffer.concat(videos).length).toBeLessThan(8_000_000);
});
