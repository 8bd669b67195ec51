export type Phase = 'in' | 'full' | 'out' | 'empty';

/** Each pattern's phases, with their seconds. */
export const patterns = {
  even: [
    ['in', 5],
    ['out', 5],
  ],
  longOut: [
    ['in', 4],
    ['out', 6],
  ],
  box: [
    ['in', 4],
    ['full', 4],
    ['out', 4],
    ['empty', 4],
  ],
} satisfies Record<string, [Phase, number][]>;
export type Pattern = keyof typeof patterns;

export interface Breath {
  phase: Phase;
  seconds: number;
  /** How many phases came before it. */
  count: number;
}

const lengthOf = (pattern: Pattern): number =>
  patterns[pattern].reduce((sum, [, seconds]) => sum + seconds, 0);

/** The seconds of a practice: these minutes, and the rest of the breath that they end in. */
export function practiceSeconds(pattern: Pattern, minutes: number): number {
  return Math.ceil((60 * minutes) / lengthOf(pattern)) * lengthOf(pattern);
}

export function breathAt(pattern: Pattern, elapsed: number): Breath {
  const phases: [Phase, number][] = patterns[pattern];
  const before = Math.floor(elapsed / lengthOf(pattern)) * phases.length;
  let left = elapsed % lengthOf(pattern);
  for (const [place, [phase, seconds]] of phases.entries()) {
    if (left < seconds) return { phase, seconds, count: before + place };
    left -= seconds;
  }
  throw new RangeError(`No breath at ${elapsed}`);
}
