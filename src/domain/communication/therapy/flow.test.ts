import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, asksRating, goBack, ratingsOf, readRating, stepOf } from './flow.ts';

const nameOf = (step) => step.iteration ?? (step.at === 'tap' ? `tap${step.index}` : step.at);

/** Runs a session to its notes, giving these ratings in turn, and names the steps that it met. */
function walk(ratings, points = 0) {
  const left = [...ratings];
  let flow = { points, answers: [] };
  const met = [stepOf(flow)];
  while (met.at(-1).at !== 'notes' && met.length < 100) {
    flow = advance(flow, asksRating(met.at(-1)) ? left.shift() : null);
    met.push(stepOf(flow));
  }
  return { flow, path: met.map(nameOf).join(' ') };
}

test.each([
  [[0], 'weak'],
  [[3], 'weak'],
  [[4, 2], 'second eyeRoll'],
  [[4, 3, 2], 'second kc eyeRoll'],
  [[8, 7, 9, 0], 'second kc ss eyeRoll'],
  [[8, 7, 7, 7, 1], 'second kc ss _ss eyeRoll'],
  [[8, 7, 7, 7, 7, 6, 2], 'second kc ss _ss cb 9g eyeRoll'],
  [[8, 7, 7, 7, 7, 7, 6, 2], 'second kc ss _ss cb toxin 9g eyeRoll'],
  [[8, 7, 7, 7, 7, 7, 7], 'second kc ss _ss cb toxin unresolved'],
  [[8, 6, 2], 'second 9g eyeRoll'],
  [[5, 3, 3, 2], 'second 9g un eyeRoll'],
  [[8, 6, 10, 9, 0], 'second 9g un un15 eyeRoll'],
  [[8, 6, 5, 4, 3, 2], 'second 9g un un15 kc9g eyeRoll'],
  [[8, 6, 3, 3, 3, 3, 2], 'second 9g un un15 kc9g cb9g eyeRoll'],
  [[8, 6, 3, 3, 3, 3, 3, 2], 'second 9g un un15 kc9g cb9g toxin9g eyeRoll'],
  [[8, 6, 3, 3, 3, 3, 3, 3], 'second 9g un un15 kc9g cb9g toxin9g unresolved'],
])('the ratings %j lead through %s', (ratings, middle) => {
  const { flow, path } = walk(ratings);
  expect(path).toBe(`first ${middle} notes`);
  expect(ratingsOf(flow)).toEqual(ratings);
});

test('each point of the case comes before the second rating, unless the state is weak', () => {
  expect(walk([9, 0], 3).path).toBe('first tap0 tap1 tap2 second eyeRoll notes');
  expect(walk([2], 3).path).toBe('first weak notes');
});

test('an answer that a step cannot take changes nothing', () => {
  const start = { points: 1, answers: [] };
  for (const answer of [null, -1, 11, 2.5, NaN]) expect(advance(start, answer)).toBe(start);
  const tapping = advance(start, 8);
  expect(advance(tapping, 5)).toBe(tapping);
  const { flow: ended } = walk([1]);
  expect(advance(ended, null)).toBe(ended);
  expect(goBack(start)).toEqual(start);
});

const rating = fc.integer({ min: 0, max: 10 });
const points = fc.nat(12);

test('a session always ends, within 13 ratings and without repeating a step', () => {
  fc.assert(
    fc.property(fc.array(rating, { minLength: 13, maxLength: 13 }), points, (ratings, count) => {
      const { flow, path } = walk(ratings, count);
      const steps = path.split(' ');
      expect(steps.at(-1)).toBe('notes');
      expect(new Set(steps).size).toBe(steps.length);
      const given = ratingsOf(flow);
      expect(steps.includes('eyeRoll')).toBe(given[0] >= 4 && given.at(-1) < 3);
    }),
    { numRuns: 1000 },
  );
});

test('after any moves, a step back undoes a step on, and the session can still end', () => {
  const move = fc.oneof(rating, fc.constant(null), fc.constant('back'));
  fc.assert(
    fc.property(fc.array(move, { maxLength: 60, size: 'max' }), points, (moves, count) => {
      let flow = { points: count, answers: [] };
      for (const one of moves) {
        const next = one === 'back' ? goBack(flow) : advance(flow, one);
        if (one !== 'back' && next !== flow) expect(goBack(next)).toEqual(flow);
        flow = next;
      }
      for (let left = count + 14; left > 0; left -= 1)
        flow = advance(flow, asksRating(stepOf(flow)) ? 10 : null);
      expect(stepOf(flow).at).toBe('notes');
    }),
  );
});

test('a rating is read in any digits, and is a whole number from 0 to 10', () => {
  expect(['0', ' 7 ', '١٠', '۴', '-0'].map(readRating)).toEqual([0, 7, 10, 4, 0]);
  expect(['', '11', '-1', '2.5', '٢٫٥', 'five'].map(readRating)).toEqual(Array(6).fill(undefined));
});
