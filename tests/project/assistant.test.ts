import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { passagesOf } from '#domain/assistant/passages.ts';
import { indexOf, rank } from '#domain/assistant/ranking.ts';
import { screen } from '#domain/catalogue/screens.ts';
import { starterItems } from '#server/features/catalogue/store.ts';

// The questions are model-written and model-labelled. Each names the passages that answer it, or none
// if it is off the subject.
const questions = readFileSync(new URL('assistant/questions.tsv', import.meta.url), 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line, at) => {
    const [locale, section, question, right] = line.split('\t');
    return { locale, section, question, right: right ? right.split(' ') : [undefined], at };
  });

const indexes = {
  ar: indexOf(passagesOf(starterItems(), 'ar')),
  en: indexOf(passagesOf(starterItems(), 'en')),
};

const missed = (some) =>
  some.flatMap(({ locale, section, question, right }) => {
    const [best] = rank(indexes[locale], question, section);
    return right.includes(best?.id) ? [] : `${question}: ${best?.id}`;
  });

test('the questions that it was tuned on get a right passage first', () => {
  expect(missed(questions.filter(({ at }) => at % 3 !== 2))).toEqual([]);
});

test('nine in ten of the questions that were set aside get one too', () => {
  const aside = questions.filter(({ at }) => at % 3 === 2);
  expect(aside).toHaveLength(40);
  expect(missed(aside).length).toBeLessThanOrEqual(4);
});

test('every screen to which the guide can lead is a route of the app', () => {
  const routes = readFileSync(
    new URL('../../src/client/app/routes.gen.ts', import.meta.url),
    'utf8',
  );
  const isRoute = (href) => new RegExp(`fullPath: '${href.split('?')[0]}/?'`).test(routes);
  expect([...screen.options, '/nowhere'].filter((href) => !isRoute(href))).toEqual(['/nowhere']);
});
