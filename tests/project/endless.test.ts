import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MPEGDecoder } from 'mpg123-decoder';
import { expect, test } from 'vitest';
import { blobOf, bytesOf, sizeOf } from '#client/offline/endless-file.ts';
import { knownItems } from '#domain/catalogue/items.ts';
import { loopOf } from '#domain/listening/endless/loop.ts';
import { gainsFor } from '#domain/listening/endless/sound.ts';
import { RATE } from '#domain/listening/endless/wav.ts';
import { playedMix } from '#domain/listening/mixes/playable.ts';
import { readyMadeMixes } from '#domain/listening/mixes/ready-made.ts';
import { audioCache, describeAudio } from '#server/features/catalogue/media/audio-cache.ts';
import { audioFiles } from '#server/features/catalogue/media/recipes.ts';
import { levelsOf, loudestFrequency, peakOf, sharpnessOf, spreadOf } from '#tests/support/sound.ts';
import { root } from '../../scripts/lib/project.js';
import { starterItems } from '../../scripts/lib/starter-catalogue.js';

const audioFor = audioCache(join(root, '.cache', 'audio'));
const opening = (name) => audioFiles.get(`/media/audio/opening/${name}.mp3`);

async function loopFrom(name) {
  const decoder = new MPEGDecoder();
  await decoder.ready;
  const { channelData } = decoder.decode(await readFile((await audioFor(opening(name))).path));
  decoder.free();
  const { samples, peak } = loopOf(channelData);
  return { blob: new Blob([samples]), peak, frames: samples.length / 2 };
}

function soundOf(loops, { from = 0, seconds, end = 'cut' }) {
  const gains = gainsFor(loops.map(({ peak }) => ({ peak, level: 1 })));
  const mixed = gains.map((gain) => ({ key: '', channels: 2, gain }));
  return { loops: mixed, from, frames: seconds * RATE, end };
}

async function bytesIn(loops, sound, start?, end?) {
  const blobs = loops.map(({ blob }) => blob);
  return new Uint8Array(await (await blobOf(bytesOf(sound, blobs, start, end), '')).arrayBuffer());
}

/** Both ears of an endless file. */
async function listen(loops, options) {
  const samples = new Int16Array((await bytesIn(loops, soundOf(loops, options))).buffer, 44);
  return [0, 1].map((side) =>
    new Float32Array(samples.length / 2).map((_, at) => samples[2 * at + side] / 32768),
  );
}

test.for([
  ['wave-steady-focus', 200, 14],
  ['wave-earth-rhythm', 150, 7.83],
  ['wave-rainy-night', 110, 1.5],
])(
  '%s keeps its level, pitch and beat across the seam, with no click',
  async ([name, hertz, beat]) => {
    const loop = await loopFrom(name);
    const ears = await listen([loop], { from: loop.frames - 2 * RATE, seconds: 8 });
    for (const ear of ears) {
      const middle = ear.subarray(RATE, 7 * RATE);
      expect(spreadOf(levelsOf(middle, RATE, 0.1))).toBeLessThan(0.3);
      expect(sharpnessOf(middle)).toBeLessThan(0.01);
    }
    // Before the crossfade, and in it.
    for (const second of [0.5, 2.5]) {
      const [left, right] = ears.map((ear) => loudestFrequency(ear, RATE, second));
      expect(Math.abs(left - hertz)).toBeLessThan(0.1);
      expect(Math.abs(right - left - beat)).toBeLessThan(0.1);
    }
  },
);

test('noise keeps its level across the seam, where its file falls silent', async () => {
  const loop = await loopFrom('source-pink');
  const [left] = await listen([loop], { from: loop.frames - 4 * RATE, seconds: 10 });
  expect(loop.frames / RATE).toBeGreaterThan(45);
  expect(spreadOf(levelsOf(left.subarray(RATE, 9 * RATE), RATE, 1))).toBeLessThan(1);
});

/** A loop of one second, at nine tenths of full scale. */
function tone(hertz) {
  const wave = (_, at) => 0.9 * 32767 * Math.sin((2 * Math.PI * hertz * (at >> 1)) / RATE);
  return { blob: new Blob([new Int16Array(2 * RATE).map(wave)]), peak: 0.9 };
}

test('four layers at their fullest never clip, and one alone is not lowered', async () => {
  const [four] = await listen([200, 200, 200, 200].map(tone), { seconds: 2 });
  expect(peakOf(four)).toBeCloseTo(0.98, 2);
  expect(sharpnessOf(four)).toBeLessThan(0.01);
  expect(peakOf((await listen([tone(200)], { seconds: 2 }))[0])).toBeCloseTo(0.9, 2);
});

test('the fade and the chime are in the file', async () => {
  const [faded] = await listen([tone(200)], { seconds: 14, end: 'fade' });
  const peakAt = (ear, second) => peakOf(ear.subarray(second * RATE, (second + 0.01) * RATE));
  expect([3.9, 9, 13.9].map((second) => peakAt(faded, second).toFixed(2))).toEqual([
    '0.90',
    '0.22',
    '0.00',
  ]);
  const [chimed] = await listen([tone(200)], { seconds: 9, end: 'chime' });
  expect([0.5, 4].map((second) => Math.round(loudestFrequency(chimed, RATE, second)))).toEqual([
    200, 660,
  ]);
});

test('any range of the file is those bytes of the whole', async () => {
  const loops = [tone(200), tone(301)];
  const sound = soundOf(loops, { from: 12_345, seconds: 25, end: 'fade' });
  const whole = await bytesIn(loops, sound);
  expect(whole.length).toBe(sizeOf(sound));
  for (const [start, end] of [
    [0, 2],
    [3, 47],
    [45, 46],
    [511_999, 1_100_002],
    [3_000_001, whole.length],
  ]) {
    const range = await bytesIn(loops, sound, start, end);
    expect(Buffer.compare(range, whole.subarray(start, end)), `${start}-${end}`).toBe(0);
  }
});

test('each of the six ready-made mixes has all its layers, in a download of under 5 MB', () => {
  expect(readyMadeMixes).toHaveLength(6);
  for (const mix of readyMadeMixes) {
    const { layers } = playedMix(mix, knownItems(starterItems));
    const sizes = layers.map(
      ({ track }) => describeAudio(opening(/([\w-]+)\.mp3/.exec(track.audioUrl)[1])).bytes,
    );
    expect(sizes, mix.key).toHaveLength(mix.layers.length);
    expect(sizes.reduce((sum, bytes) => sum + bytes)).toBeLessThan(5e6);
  }
});
