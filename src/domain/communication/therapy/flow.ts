import * as v from 'valibot';
import { readNumber } from '../../text/numbers.ts';
import { rating, type Session } from './session.ts';

const WEAK_BELOW = 4;
const FIRST_SET_DROP = 2;
const SETTLED_BELOW = 3;

const firstSet = ['kc', 'ss', '_ss', 'cb', 'toxin'] as const;
const secondSet = ['9g', 'un', 'un15', 'kc9g', 'cb9g', 'toxin9g'] as const;
export type Iteration = (typeof firstSet | typeof secondSet)[number];

export type Step =
  | { at: 'first' | 'weak' | 'second' | 'eyeRoll' | 'unresolved' | 'notes' }
  /** One point of the case's sequence. */
  | { at: 'tap'; index: number }
  | { at: 'iteration'; iteration: Iteration };

/** A rating, or null for a step that asks for none. */
export type Answer = number | null;

/** A session is its answers so far, so going back is dropping the last. */
export interface Flow {
  /** How many points the case's sequence has. */
  points: number;
  answers: Answer[];
}

export function asksRating({ at }: Step): boolean {
  return at === 'first' || at === 'second' || at === 'iteration';
}

/** The whole method. It yields each step, and is given that step's rating. */
function* protocol(points: number): Generator<Step, Step, number> {
  const first = yield { at: 'first' };
  if (first < WEAK_BELOW) {
    yield { at: 'weak' };
    return { at: 'notes' };
  }
  for (let index = 0; index < points; index += 1) yield { at: 'tap', index };
  let latest = yield { at: 'second' };
  const sets = [
    { iterations: firstSet, isMet: () => latest <= first - FIRST_SET_DROP },
    { iterations: secondSet, isMet: () => latest < SETTLED_BELOW },
  ];
  for (const { iterations, isMet } of sets) {
    for (const iteration of iterations) {
      if (!isMet()) latest = yield { at: 'iteration', iteration };
    }
    if (!isMet()) {
      yield { at: 'unresolved' };
      return { at: 'notes' };
    }
  }
  yield { at: 'eyeRoll' };
  return { at: 'notes' };
}

export function stepOf({ points, answers }: Flow): Step {
  const steps = protocol(points);
  let current = steps.next();
  for (const answer of answers) if (!current.done) current = steps.next(answer ?? NaN);
  return current.value;
}

/** The flow one step on, or the same flow if this step cannot take that answer. */
export function advance(flow: Flow, answer: Answer): Flow {
  const step = stepOf(flow);
  const fits = asksRating(step) ? v.is(rating, answer) : answer === null && step.at !== 'notes';
  return fits ? { ...flow, answers: [...flow.answers, answer] } : flow;
}

export function goBack(flow: Flow): Flow {
  return { ...flow, answers: flow.answers.slice(0, -1) };
}

export function ratingsOf({ answers }: Flow): number[] {
  return answers.filter((answer) => answer !== null);
}

/** A session that ended at its first rating has no last one. */
export function endRatingsOf(flow: Flow): Pick<Session, 'firstRating' | 'lastRating'> {
  const [firstRating = null, ...later] = ratingsOf(flow);
  return { firstRating, lastRating: later.at(-1) ?? null };
}

/** A rating as it was typed, in any digits. Undefined unless it is a whole number from 0 to 10. */
export function readRating(text: string): number | undefined {
  const number = readNumber(text);
  return v.is(rating, number) ? Math.abs(number) : undefined;
}
