import { takeTurn } from '../../../give-way.ts';
import type { Recipe } from './recipes.ts';
import { isStereo, render } from './sound/render.ts';
import { SAMPLE_RATE } from './sound/signal.ts';

/** Part of every cached file's name. Raise it when the same recipe would sound different. */
export const SYNTHESIS_VERSION = 2;

const FRAME_SAMPLES = 1152;

const kilobitsOf = (recipe: Recipe): 48 | 96 => (isStereo(recipe) ? 96 : 48);

/** The exact length of a recipe's file, which a constant bit rate lets us know in advance. */
export function sizeOf(recipe: Recipe): number {
  const frameBytes = (FRAME_SAMPLES * kilobitsOf(recipe) * 125) / SAMPLE_RATE;
  return Math.ceil((recipe.seconds * SAMPLE_RATE) / FRAME_SAMPLES) * frameBytes;
}

/**
 * An MP3, a piece at a time. A piece is valid only until the next, since the encoder reuses it.
 * What comes after `sizeOf` bytes is the encoder's padding.
 */
export async function* synthesise(recipe: Recipe): AsyncGenerator<Uint8Array> {
  const { createMp3Encoder } = await import('wasm-media-encoders');
  await takeTurn();
  const encoder = await createMp3Encoder();
  const channels = isStereo(recipe) ? 2 : 1;
  await takeTurn();
  encoder.configure({
    sampleRate: SAMPLE_RATE,
    outputSampleRate: SAMPLE_RATE,
    channels,
    bitrate: kilobitsOf(recipe),
  });
  for await (const piece of render(recipe)) yield encoder.encode(piece.slice(0, channels));
  yield encoder.finalize();
}
