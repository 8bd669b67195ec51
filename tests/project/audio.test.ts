import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MPEGDecoder } from 'mpg123-decoder';
import { expect, test } from 'vitest';
import { itemsOf, knownItems } from '#domain/catalogue/items.ts';
import { tracksOf } from '#domain/catalogue/tracks.ts';
import { audioCache, describeAudio } from '#server/features/catalogue/media/audio-cache.ts';
import { recipes } from '#server/features/catalogue/media/recipes.ts';
import { energyMeter } from '#server/features/catalogue/media/sound/loudness.ts';
import { render } from '#server/features/catalogue/media/sound/render.ts';
import { SAMPLE_RATE as RATE } from '#server/features/catalogue/media/sound/signal.ts';
import {
  levelsOf,
  loudestFrequency,
  peakOf,
  shareAbove,
  sharpnessOf,
  spreadOf,
} from '#tests/support/sound.ts';
import { root } from '../../scripts/lib/project.js';
import { starterItems } from '../../scripts/lib/starter-catalogue.js';

const catalogue = knownItems(starterItems);
const tracks = tracksOf(catalogue);
const audioFor = audioCache(join(root, '.cache', 'audio'));

/** A short cut of the recipe, or with WHOLE_TRACKS=1 all of it, which takes some minutes. */
async function samplesOf(url, cut = 24) {
  const recipe = recipes.get(url);
  const seconds = process.env.WHOLE_TRACKS ? recipe.seconds : cut;
  const ears = [0, 1].map(() => new Float32Array(seconds * RATE));
  let at = 0;
  for await (const piece of render({ ...recipe, seconds })) {
    ears.forEach((ear, side) => ear.set(piece[side], at));
    at += piece[0].length;
  }
  return ears;
}

function loudnessOf(ears) {
  const power = ears.reduce((sum, ear) => sum + energyMeter()(ear) / ear.length, 0);
  return 10 * Math.log10(power) - 0.691;
}

function expectEven(ears) {
  expect(Math.abs(loudnessOf(ears) + 19.5)).toBeLessThan(1.5);
  for (const ear of ears) {
    expect(peakOf(ear)).toBeLessThan(0.9);
    expect(Math.max(peakOf(ear.subarray(0, 3000)), peakOf(ear.subarray(-3000)))).toBeLessThan(0.01);
  }
}

function expectPitch({ entityName, entityId, trackType, frequency }, ears, second) {
  const wave = itemsOf(catalogue, 'wave').find(({ mediaFiles }) =>
    mediaFiles.some(({ id }) => entityName === 'wave' && id === entityId),
  );
  // Music may be louder than the tone for a moment, and it lies above the tone.
  const within =
    trackType === 'music' || entityName === 'balance' ? [50, frequency * 1.3] : undefined;
  const [left, right] = ears.map((ear) => loudestFrequency(ear, RATE, second, within));
  expect(Math.abs(left - frequency)).toBeLessThan(0.2);
  expect(Math.abs(right - left - (wave?.beat ?? 0))).toBeLessThan(0.15);
}

test('the meter gives a 997 Hz sine at full scale in one ear −3 LUFS, as BS.1770 does', () => {
  const sine = new Float32Array(RATE).map((_, at) => Math.sin((2 * Math.PI * 997 * at) / RATE));
  expect(loudnessOf([sine])).toBeCloseTo(-3.01, 1);
});

test('every track has a recipe of its stated length, and every recipe a track', () => {
  expect(new Map(tracks.map(({ audioUrl, seconds }) => [audioUrl, seconds]))).toEqual(
    new Map([...recipes].map(([url, { seconds }]) => [url, seconds])),
  );
});

test.for(tracks)('$key is even, has no clip or click, and sounds as it says', async (track) => {
  const ears = await samplesOf(track.audioUrl);
  expectEven(ears);
  // Noise is all sharp edges, so a click can only be told apart in the other tracks.
  const types = recipes.get(track.audioUrl).layers.map(({ type }) => type);
  if (!types.includes('nature'))
    expect(Math.max(...ears.map(sharpnessOf))).toBeLessThan(types.includes('music') ? 0.06 : 0.01);
  if (track.frequency) expectPitch(track, ears, 13);
});

test('music has some of its power above 4 kHz', async () => {
  const [left] = await samplesOf('/media/audio/story.mp3');
  expect(shareAbove(left, RATE, 4000)).toBeGreaterThan(-45);
});

test.for(['rain', 'sea', 'wind', 'stream', 'fire', 'night', 'forest'])(
  '%s is wide, and varies from second to second',
  async (name) => {
    const [left, right] = (await samplesOf(`/media/audio/source-${name}.mp3`, 40)).map((ear) =>
      ear.subarray(4 * RATE, 36 * RATE),
    );
    const power = (ear) => levelsOf(ear, RATE, 32)[0];
    const [sum, difference] = [1, -1].map((sign) =>
      left.map((sample, at) => sample + sign * right[at]),
    );
    expect(power(sum) - power(difference)).toBeLessThan(3);
    expect(spreadOf(levelsOf(left, RATE, 1))).toBeGreaterThan(3);
  },
);

test('All passes through the seven chakras from root to crown', async () => {
  const [left] = await samplesOf('/media/audio/chakra-all.mp3', 84);
  const turn = left.length / RATE / 7;
  [256, 288, 320, 341.3, 384, 426.7, 480].forEach((hertz, place) =>
    expect(loudestFrequency(left, RATE, place * turn + 4)).toBeCloseTo(hertz, 0),
  );
});

test.for([
  ['pink', 3],
  ['brown', 6],
])('%s noise falls %i dB an octave', async ([name, fall]) => {
  const [left] = await samplesOf(`/media/audio/source-${name}.mp3`);
  // The power at one frequency, added up over many short pieces.
  const density = (hertz) => {
    let sum = 0;
    for (let from = 4 * RATE; from < 20 * RATE; from += 640) {
      let [real, imaginary] = [0, 0];
      for (let at = 0; at < 640; at += 1) {
        const sample = left[from + at] * Math.sin((Math.PI * at) / 640) ** 2;
        real += sample * Math.cos((2 * Math.PI * hertz * at) / RATE);
        imaginary += sample * Math.sin((2 * Math.PI * hertz * at) / RATE);
      }
      sum += real ** 2 + imaginary ** 2;
    }
    return 10 * Math.log10(sum);
  };
  expect((density(300) - density(2400)) / 3).toBeCloseTo(fall, 0);
});

test.for(['solfeggio:pure:528', 'chakra:pure:heart', 'wave:music:deep-sleep-short'])(
  'the whole MP3 of %s has its foretold size, length, loudness and pitch',
  async (key) => {
    const track = tracks.find((one) => one.key === key);
    const recipe = recipes.get(track.audioUrl);
    const file = await readFile((await audioFor(recipe)).path);
    const decoder = new MPEGDecoder();
    await decoder.ready;
    const { channelData, sampleRate, errors } = decoder.decode(file);
    decoder.free();
    expect([file.length, sampleRate, errors]).toEqual([describeAudio(recipe).bytes, RATE, []]);
    expect(Math.round(channelData[0].length / RATE)).toBe(track.seconds);
    expectEven(channelData);
    for (const second of [13, 61, track.seconds - 10]) expectPitch(track, channelData, second);
  },
);
