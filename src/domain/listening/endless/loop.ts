import { FULL_SCALE, RATE } from './wav.ts';

/** A track's own fade takes less than this at either end. */
const MARGIN = 4 * RATE;
const CROSSFADE = 3 * RATE;
/** The loop's start and its possible ends are compared at this many samples. */
const PROBES = 48;
/** Ends are first tried this many samples apart. */
const COARSE = 4;
const SHORTEST_SHARE = 0.62;

type Ears = [Float32Array, Float32Array];

export interface Loop {
  /** Left and right in turn. */
  samples: Int16Array<ArrayBuffer>;
  /** From 0 to 1. */
  peak: number;
}

/** Of the lengths from `least`, the one after which the sound is most as it was at the loop's start. */
function bestLength(ears: Ears, least: number, most: number, step: number): number {
  const errors = new Float32Array(Math.floor((most - least) / step) + 1);
  for (const ear of ears) {
    for (let probe = 0; probe < PROBES; probe += 1) {
      // Unevenly spread, so that no pitch can hide between the probes.
      const at = MARGIN + Math.floor(CROSSFADE * ((probe * probe * 0.618_034) % 1));
      const wanted = ear[at] ?? 0;
      for (let place = 0; place < errors.length; place += 1) {
        const miss = (ear[at + least + place * step] ?? 0) - wanted;
        errors[place] = (errors[place] ?? 0) + miss * miss;
      }
    }
  }
  let best = 0;
  let lowest = Infinity;
  for (let place = 0; place < errors.length; place += 1) {
    // Noise matches nowhere, and then a longer loop is heard to repeat less.
    const error = (errors[place] ?? 0) * (2 - (place * step) / (most - least + RATE));
    if (error < lowest) [best, lowest] = [place, error];
  }
  return least + best * step;
}

/** From 0 for unrelated noise to 1 for a tone that is in step with itself. */
function likeness(ear: Float32Array, length: number): number {
  let [together, apart] = [0, 1e-9];
  for (let at = MARGIN; at < MARGIN + CROSSFADE; at += 1) {
    const one = ear[at] ?? 0;
    const other = ear[at + length] ?? 0;
    together += 2 * one * other;
    apart += one * one + other * other;
  }
  return Math.max(0, together / apart);
}

/** Writes one ear, whose start is faded in over what would have followed its end. Returns its peak. */
function writeEar(ear: Float32Array, samples: Int16Array, side: number): number {
  const length = samples.length / 2;
  const alike = likeness(ear, length);
  let peak = 0;
  for (let at = 0; at < length; at += 1) {
    let sample = ear[MARGIN + at] ?? 0;
    if (at < CROSSFADE) {
      const rising = at / CROSSFADE;
      const falling = 1 - rising;
      // Tones add by their heights and noises by their powers. This keeps the level of either.
      const level = Math.sqrt(rising * rising + falling * falling + 2 * alike * rising * falling);
      sample = (sample * rising + (ear[MARGIN + length + at] ?? 0) * falling) / level;
    }
    if (sample > 1) sample = 1;
    else if (sample < -1) sample = -1;
    if (sample > peak) peak = sample;
    else if (-sample > peak) peak = -sample;
    samples[2 * at + side] = sample * FULL_SCALE;
  }
  return peak;
}

/**
 * A loop with no seam, cut from a track's opening. Its length is one at which both ears' tones are
 * in step with its start, so that they keep their pitches and a binaural pair its beat.
 */
export function loopOf(ears: Ears): Loop {
  const most = ears[0].length - 2 * MARGIN - CROSSFADE - COARSE;
  const rough = bestLength(ears, Math.floor(most * SHORTEST_SHARE), most, COARSE);
  const samples = new Int16Array(2 * bestLength(ears, rough - COARSE, rough + COARSE, 1));
  return { samples, peak: Math.max(writeEar(ears[0], samples, 0), writeEar(ears[1], samples, 1)) };
}
