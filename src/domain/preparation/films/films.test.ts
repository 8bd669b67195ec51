import { expect, test } from 'vitest';
import { blankFilm, canReach, stillPossible, togglePoster } from './film-draft.ts';
import { musicFields } from './music.ts';
import { slideSteps } from './slide-choices.ts';
import { slideAt } from './slides.ts';

test('the poster changes every 10 seconds of music, and the film cycles', () => {
  expect([0, 9.9, 10, 29.9, 30].map((seconds) => slideAt(seconds, 3))).toEqual([0, 0, 1, 2, 0]);
  expect([slideAt(25, 1), slideAt(0, 3, -1)]).toEqual([0, 2]);
});

test('each tab opens once those before it are filled in', () => {
  const open = (draft) =>
    ['title', 'posters', 'music', 'create'].filter((step) => canReach(draft, step)).length;
  const titled = { ...blankFilm, title: 'Morning' };
  const chosen = togglePoster(titled, 'a');
  const whole = { ...chosen, trackKey: 'k' };
  expect([{ ...whole, title: ' ' }, titled, chosen, whole].map(open)).toEqual([1, 2, 3, 4]);
});

test('a draft whose only poster was deleted steps back to the posters', () => {
  const draft = { ...blankFilm, tab: 'music', title: 'Morning', posterIds: ['a'], trackKey: 'k' };
  expect(stillPossible(draft, ['b'], ['k'])).toEqual({ ...draft, tab: 'posters', posterIds: [] });
});

test('a film’s duration is h:mm:ss', () => {
  const duration = (seconds) => musicFields({ name: {}, seconds }, 'en').duration;
  expect([300, 3725].map(duration)).toEqual(['0:05:00', '1:02:05']);
});

test('replacing a film’s posters never leaves it empty or past 100', () => {
  expect(slideSteps(1, ['x'], ['a'])).toEqual([{ add: 'x' }, { remove: 'a' }]);
  expect(slideSteps(99, ['x', 'y'], ['a', 'b'])).toEqual([
    { add: 'x' },
    { remove: 'a' },
    { add: 'y' },
    { remove: 'b' },
  ]);
});
