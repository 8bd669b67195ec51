import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MPEGDecoder } from 'mpg123-decoder';
import { expect, test } from 'vitest';
import chakras from '#content/catalogue/chakras.json';
import solfeggio from '#content/catalogue/solfeggio.json';
import { audioCache } from '#server/features/media/audio-cache.ts';
import { recipes } from '#server/features/media/recipes.ts';
import { root } from '../../scripts/lib/project.js';

const audioFor = audioCache(join(root, '.cache', 'audio'));

async function decode(url) {
  const decoder = new MPEGDecoder();
  await decoder.ready;
  const { channelData, sampleRate } = decoder.decode(
    await readFile((await audioFor(recipes.get(url))).path),
  );
  decoder.free();
  return { samples: channelData[0], sampleRate };
}

/** The power at one frequency (Goertzel), under a Hann window. */
function powerAt(samples, cyclesPerSample) {
  const factor = 2 * Math.cos(2 * Math.PI * cyclesPerSample);
  let [last, before] = [0, 0];
  for (const sample of samples) {
    const next = sample + factor * last - before;
    before = last;
    last = next;
  }
  return last * last + before * before - factor * last * before;
}

/** The loudest frequency from 50 Hz to 3 kHz, found coarsely and then to 0.05 Hz. */
function loudestFrequency({ samples, sampleRate }, second) {
  const loudest = (seconds, from, to, step) => {
    const piece = samples.slice(second * sampleRate, (second + seconds) * sampleRate);
    const windowed = piece.map(
      (sample, at) => sample * Math.sin((Math.PI * at) / piece.length) ** 2,
    );
    const candidates = Array.from({ length: (to - from) / step }, (_, at) => from + at * step);
    return candidates
      .map((hz) => [powerAt(windowed, hz / sampleRate), hz])
      .sort(([a], [b]) => b - a)[0][1];
  };
  const rough = loudest(0.125, 50, 3000, 5);
  return loudest(2, rough - 5, rough + 5, 0.05);
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

test.for([...solfeggio, ...chakras])(
  '$kind $id sounds at $frequency Hz for five minutes, with soft edges',
  async (track) => {
    const sound = await decode(track.audioUrl);
    const { samples, sampleRate } = sound;
    expect(track.seconds).toBeGreaterThanOrEqual(300);
    expect(Math.floor(samples.length / sampleRate)).toBe(track.seconds);
    for (const second of [10, 150, 290])
      expect(Math.abs(loudestFrequency(sound, second) - track.frequency)).toBeLessThan(0.5);
    expect(peakOf(samples)).toBeGreaterThan(0.2);
    expect(peakOf(samples)).toBeLessThan(0.9);
    expect(peakOf([...samples.subarray(0, 3000), ...samples.subarray(-3000)])).toBeLessThan(0.02);
  },
);
