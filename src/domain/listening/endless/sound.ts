import * as v from 'valibot';
import { FULL_SCALE, RATE } from './wav.ts';

/** WebKit cuts a file at 2 GiB, which is 4.6 hours. */
export const LONGEST_SECONDS = 3 * 3600;
export const FADE_SECONDS = 10;
export const CHIME_SECONDS = 5;
/** A start or a stop that is any quicker clicks. */
const EDGE_SECONDS = 0.06;
const HEADROOM = 0.98;
const CHIME_GAIN = 0.2;
/** A small bowl, as `[hertz, gain, seconds to fall by two thirds]`. */
const CHIME: [number, number, number][] = [
  [660, 1, 1.1],
  [1822, 0.3, 0.5],
  [3564, 0.08, 0.25],
];

const frames = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** All that decides the samples of one long file. It travels in the file's address. */
export const endlessSound = v.object({
  loops: v.array(v.object({ key: v.string(), channels: v.picklist([1, 2]), gain: v.number() })),
  /** How far into its loops it starts. */
  from: frames,
  frames: v.pipe(frames, v.maxValue(LONGEST_SECONDS * RATE)),
  end: v.picklist(['cut', 'fade', 'chime']),
});
export type EndlessSound = v.InferOutput<typeof endlessSound>;

/** The levels, all lowered alike where the layers' peaks could meet above full scale. */
export function gainsFor(layers: { level: number; peak: number }[]): number[] {
  const worst = layers.reduce((sum, { level, peak }) => sum + level * peak, 0);
  return layers.map(({ level }) => level * Math.min(1, HEADROOM / worst));
}

const within = (x: number): number => Math.max(0, Math.min(1, x));

function levelAt({ end }: EndlessSound, since: number, left: number): number {
  const begun = within(since / EDGE_SECONDS);
  // Squared, since the ear hears a straight fade as a late and sudden one.
  if (end === 'fade') return begun * within(left / FADE_SECONDS) ** 2;
  return begun * within(end === 'chime' ? left - CHIME_SECONDS : left / EDGE_SECONDS);
}

function chimeAt(age: number): number {
  const shape = CHIME_GAIN * within(age / 0.01) * within(CHIME_SECONDS - age);
  return CHIME.reduce(
    (sum, [hertz, gain, life]) =>
      sum + shape * gain * Math.exp(-age / life) * Math.sin(2 * Math.PI * hertz * age),
    0,
  );
}

/** `count` stereo frames of the file from `first`. `pieces` has each loop's samples for just those. */
export function mixFrames(
  sound: EndlessSound,
  pieces: Int16Array[],
  first: number,
  count: number,
): Int16Array<ArrayBuffer> {
  const sum = new Float32Array(2 * count);
  sound.loops.forEach(({ channels, gain }, place) => {
    const piece = pieces[place] ?? [];
    const shift = channels === 1 ? 1 : 0;
    for (let at = 0; at < sum.length; at += 1)
      sum[at] = (sum[at] ?? 0) + gain * (piece[at >> shift] ?? 0);
  });
  const isInMiddle = first > RATE && sound.frames - first - count > FADE_SECONDS * RATE;
  if (isInMiddle) return new Int16Array(sum);
  for (let at = 0; at < count; at += 1) {
    const left = (sound.frames - first - at) / RATE;
    const level = levelAt(sound, (first + at) / RATE, left);
    const chimes = sound.end === 'chime' && left < CHIME_SECONDS;
    const chime = chimes ? FULL_SCALE * chimeAt(CHIME_SECONDS - left) : 0;
    sum[2 * at] = (sum[2 * at] ?? 0) * level + chime;
    sum[2 * at + 1] = (sum[2 * at + 1] ?? 0) * level + chime;
  }
  return new Int16Array(sum);
}
