import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from '../../folding.ts';
import { rank } from './ranking.ts';
import { suggestValues } from './suggestions.ts';
import { valueWords } from './words.ts';

/** Answers every question with `prefers`, and gives the order and the answers. */
function play(values, prefers) {
  for (const answers = []; ;) {
    const { order, question } = rank(values, answers);
    if (!question) return { order, answers };
    answers.push(prefers(question, answers.length));
  }
}

const ten = fc.uniqueArray(fc.string({ minLength: 1 }), { minLength: 10, maxLength: 10 });

test('any ten values, typed in any order, get their true order within 25 questions', () => {
  const cases = ten.chain((truth) =>
    fc.tuple(fc.constant(truth), fc.shuffledSubarray(truth, { minLength: 10 })),
  );
  fc.assert(
    fc.property(cases, ([truth, typed]) => {
      const { order, answers } = play(
        typed,
        (one) => truth.indexOf(one.newcomer) < truth.indexOf(one.rival),
      );
      expect(order).toEqual(truth);
      expect(answers.length).toBeLessThanOrEqual(25);
    }),
    { numRuns: 1000 },
  );
});

test('whatever the answers, no pair is asked twice and the order agrees with every answer', () => {
  fc.assert(
    fc.property(ten, fc.array(fc.boolean(), { minLength: 25, maxLength: 25 }), (values, coins) => {
      const said = [];
      const { order } = play(values, ({ newcomer, rival }, at) => {
        said.push(coins[at] ? [newcomer, rival] : [rival, newcomer]);
        return coins[at];
      });
      expect(said.length).toBeLessThanOrEqual(25);
      expect(new Set(said.map((pair) => JSON.stringify(pair.toSorted()))).size).toBe(said.length);
      for (const [more, less] of said)
        expect(order.indexOf(more)).toBeLessThan(order.indexOf(less));
    }),
  );
});

test('there are over 450 English and 400 Arabic suggestions, none of them twice', () => {
  const distinct = (words) => new Set(words.map(fold)).size;
  expect([distinct(valueWords.en), distinct(valueWords.ar)]).toEqual([
    valueWords.en.length,
    valueWords.ar.length,
  ]);
  expect(valueWords.en.length).toBeGreaterThan(450);
  expect(valueWords.ar.length).toBeGreaterThan(400);
});

test('suggestions follow the script that is typed, ignore hamza, and leave out what is taken', () => {
  expect(suggestValues('امان', [], 'en').slice(0, 2)).toEqual(['الأمان', 'الأمانة']);
  expect(suggestValues('cour', ['COURAGE'], 'ar')).toEqual(['Courtesy', 'Encouragement']);
  expect(suggestValues(' ', ['الاسره'], 'ar')[0]).toBe('الصدق');
});
