import { FULL_SCALE, RATE } from './wav.ts';

/** A track's own fade takes less than this at either end. */
const MARGIN = 4 * RATE;
const CROSSFADE = 3 * RATE;
/** The loop's start and its possible ends are compared at this many samples. */
const PROBES = 64;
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

/** For each length, how far the sound after it is from the loop's start, at the first `probes` samples. */
function errorsOf(ears: Ears, lengths: Int32Array, probes: number): Float32Array {
  const errors = new Float32Array(lengths.length);
  for (const ear of ears) {
    for (let probe = 0; probe < probes; probe += 1) {
      // Unevenly spread, so that no pitch can hide between the probes.
      const at = MARGIN + Math.floor(CROSSFADE * ((probe * probe * 0.618_034) % 1));
      const wanted = ear[at] ?? 0;
      for (let place = 0; place < lengths.length; place += 1) {
        const miss = (ear[at + (lengths[place] ?? 0)] ?? 0) - wanted;
        errors[place] = (errors[place] ?? 0) + miss * miss;
      }
    }
  }
  return errors;
}

/** Of each run of `size` lengths, the one after which the sound is most as it was at the loop's start. */
function bestOfEach(size: number, ears: Ears, lengths: Int32Array, probes: number): Int32Array {
  const errors = errorsOf(ears, lengths, probes);
  const best = new Int32Array(Math.ceil(lengths.length / size));
  let lowest = Infinity;
  for (let place = 0; place < lengths.length; place += 1) {
    const length = lengths[place] ?? 0;
    // Noise matches nowhere, and then a longer loop is heard to repeat less.
    const error = (errors[place] ?? 0) / (length * length);
    if (place % size && error >= lowest) continue;
    lowest = error;
    best[Math.floor(place / size)] = length;
  }
  return best;
}

function lengthsFrom(least: number, most: number, step: number): Int32Array {
  const lengths = new Int32Array(Math.floor((most - least) / step) + 1);
  for (let place = 0; place < lengths.length; place += 1) lengths[place] = least + place * step;
  return lengths;
}

/** All lengths are tried at a few samples, the likeliest at many, and then the best one's neighbours. */
function bestLength(ears: Ears): number {
  const most = ears[0].length - 2 * MARGIN - CROSSFADE - COARSE;
  const all = lengthsFrom(Math.floor(most * SHORTEST_SHARE), most, COARSE);
  const [rough = most] = bestOfEach(all.length, ears, bestOfEach(64, ears, all, 5), PROBES);
  const near = lengthsFrom(rough - COARSE, rough + COARSE, 1);
  return bestOfEach(near.length, ears, near, PROBES)[0] ?? rough;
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

/** Fades the loop's start in over what would have followed its end. */
function crossfade(ear: Float32Array, length: number): void {
  const alike = likeness(ear, length);
  for (let at = MARGIN; at < MARGIN + CROSSFADE; at += 1) {
    const rising = (at - MARGIN) / CROSSFADE;
    const falling = 1 - rising;
    // Tones add by their heights and noises by their powers. This keeps the level of either.
    const level = Math.sqrt(rising * rising + falling * falling + 2 * alike * rising * falling);
    ear[at] = ((ear[at] ?? 0) * rising + (ear[at + length] ?? 0) * falling) / level;
  }
}

/** Writes one ear's half of the samples, and returns its peak. */
function writeEar(ear: Float32Array, samples: Int16Array, side: number): number {
  let peak = 0;
  for (let at = side; at < samples.length; at += 2) {
    const sample = ear[MARGIN + (at >> 1)] ?? 0;
    const height = Math.abs(sample);
    if (height > peak) peak = Math.min(1, height);
    samples[at] = (height > 1 ? Math.sign(sample) : sample) * FULL_SCALE;
  }
  return peak;
}

/**
 * A loop with no seam, cut from a track's opening. Its length is one at which both ears' tones are
 * in step with its start, so that they keep their pitches and a binaural pair its beat. It writes in `ears`.
 */
export function loopOf(ears: Ears): Loop {
  const length = bestLength(ears);
  const samples = new Int16Array(2 * length);
  // A mono file's two ears are one array.
  for (const ear of new Set(ears)) crossfade(ear, length);
  return { samples, peak: Math.max(writeEar(ears[0], samples, 0), writeEar(ears[1], samples, 1)) };
}
