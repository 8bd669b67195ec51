export const SAMPLE_RATE = 32_000;
/** Sound is made a block at a time. Levels are worked out at a block's ends and joined. */
export const BLOCK = 500;
export const BLOCK_SECONDS = BLOCK / SAMPLE_RATE;
export const TURN = 2 * Math.PI;

/** Fills both ears’ silent blocks with the sound that starts at `time`. Blocks come in order. */
export type Voice = (left: Float32Array, right: Float32Array, time: number) => void;

/** Rises smoothly from 0 to 1 as `x` does, and is flat outside. */
export function ease(x: number): number {
  return x <= 0 ? 0 : x >= 1 ? 1 : x * x * (3 - 2 * x);
}

/** Drifts between 0 and 1, about once round as `x` gains 1. Its sines never line up, so it never repeats. */
export function wander(x: number): number {
  return 0.5 + 0.28 * Math.sin(TURN * x) + 0.15 * Math.sin(3.9 * x + 1) + 0.07 * Math.sin(16.7 * x);
}

/** Numbers from 0 up to 1 that are the same on every machine (xorshift). */
export function randomFrom(seed: number): () => number {
  const state = Int32Array.of(Math.imul(seed + 1, 0x9e3779b1) | 1);
  return () => {
    let bits = state[0] ?? 1;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    state[0] = bits;
    return (bits >>> 0) / 2 ** 32;
  };
}

/** A sine by recurrence, started afresh in each block so that rounding cannot build up. */
export function addSine(
  block: Float32Array,
  time: number,
  hertz: number,
  levelAt: (time: number) => number,
): void {
  let level = levelAt(time);
  const slope = (levelAt(time + BLOCK_SECONDS) - level) / BLOCK;
  if (level === 0 && slope === 0) return;
  // Even and odd samples each have a recurrence of their own, which a processor runs side by side.
  const [phase, step] = [TURN * ((hertz * time) % 1), (TURN * hertz) / SAMPLE_RATE];
  const factor = 2 * Math.cos(2 * step);
  let evenBefore = Math.sin(phase - 2 * step);
  let oddBefore = Math.sin(phase - step);
  let even = Math.sin(phase);
  let odd = Math.sin(phase + step);
  for (let index = 0; index < BLOCK; index += 2) {
    block[index] = (block[index] ?? 0) + even * level;
    block[index + 1] = (block[index + 1] ?? 0) + odd * (level + slope);
    const nextEven = factor * even - evenBefore;
    const nextOdd = factor * odd - oddBefore;
    evenBefore = even;
    oddBefore = odd;
    even = nextEven;
    odd = nextOdd;
    level += 2 * slope;
  }
}

/** Adds one block to another, at a gain that moves from `from` to `to`. */
export function mix(target: Float32Array, source: Float32Array, from: number, to = from): void {
  const slope = (to - from) / BLOCK;
  for (let index = 0; index < BLOCK; index += 1)
    target[index] = (target[index] ?? 0) + (source[index] ?? 0) * (from + slope * index);
}
