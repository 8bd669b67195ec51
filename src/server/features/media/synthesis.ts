import { setImmediate } from 'node:timers/promises';
import type { Recipe } from './recipes.ts';

/** Part of every cached file's name. Raise it when the same recipe would sound different. */
export const SYNTHESIS_VERSION = 1;

const SAMPLE_RATE = 32_000;
const FADE_SECONDS = 3;
const PEAK = 0.4;
const TURN = 2 * Math.PI;

/** One second of sound. Levels move slowly, so they are worked out at its ends and joined. */
function renderSecond({ partials, frequency, seconds }: Recipe, second: number): Float32Array {
  const samples = new Float32Array(SAMPLE_RATE);
  const scale = PEAK / partials.reduce((sum, partial) => sum + partial.gain, 0);
  for (const { ratio, gain, swellSeconds, swellDepth } of partials) {
    const level = (time: number): number => {
      const edge = Math.min(1, time / FADE_SECONDS, (seconds - time) / FADE_SECONDS);
      const ebb = (1 - Math.cos((TURN * time) / swellSeconds)) / 2;
      return scale * gain * edge * (1 - swellDepth * ebb);
    };
    const from = level(second);
    const slope = (level(second + 1) - from) / SAMPLE_RATE;
    // A sine by recurrence, started afresh each second so that rounding cannot build up.
    const step = (TURN * frequency * ratio) / SAMPLE_RATE;
    const factor = 2 * Math.cos(step);
    let previous = Math.sin(step * (second * SAMPLE_RATE - 1));
    let value = Math.sin(step * second * SAMPLE_RATE);
    for (let index = 0; index < SAMPLE_RATE; index += 1) {
      samples[index] = (samples[index] ?? 0) + value * (from + slope * index);
      const next = factor * value - previous;
      previous = value;
      value = next;
    }
  }
  return samples;
}

/** An MP3 at a constant bit rate, which seeks exactly. Other requests run between its seconds. */
export async function synthesise(recipe: Recipe): Promise<Buffer> {
  const { createMp3Encoder } = await import('wasm-media-encoders');
  const encoder = await createMp3Encoder();
  encoder.configure({
    sampleRate: SAMPLE_RATE,
    outputSampleRate: SAMPLE_RATE,
    channels: 1,
    bitrate: 48,
  });
  const pieces: Buffer[] = [];
  for (let second = 0; second < recipe.seconds; second += 1) {
    // The encoder reuses its output, so each piece is copied.
    pieces.push(Buffer.from(encoder.encode([renderSecond(recipe, second)])));
    await setImmediate();
  }
  return Buffer.concat([...pieces, encoder.finalize()]);
}
