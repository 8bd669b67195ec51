import * as v from 'valibot';
import { expect, test } from 'vitest';
import { currentTools, durations, periods, activeTools } from './active-tools.ts';
import { canStart, newArea, numberOnly } from './area.ts';
import { flashingOf, gentleFlashing, noChoices, togglePhrase } from './flash-choices.ts';
import { protectionVideos } from './shown.ts';

const whole = { ...noChoices, phrases: [{ text: 'I begin' }], duration: 50, period: 1000 };

test('flashing needs a phrase and both times', () => {
  expect(flashingOf(whole)).toEqual(whole);
  expect(flashingOf(togglePhrase(whole, { text: 'I begin' }))).toBeUndefined();
  expect(flashingOf({ ...whole, duration: undefined })).toBeUndefined();
  expect(flashingOf({ ...whole, period: undefined })).toBeUndefined();
  expect(gentleFlashing([])).toBeUndefined();
  expect(gentleFlashing(['a', 'b', 'a']).phrases).toEqual([{ text: 'a' }, { text: 'b' }]);
});

test('no choice of times, and no stored run, gives three flashes a second', () => {
  expect(1000 / (Math.min(...durations) + Math.min(...periods))).toBeLessThan(3);
  const intention = { text: 'Peace', startedAt: 5 };
  expect(v.parse(activeTools, { intention, flashing: { ...whole, period: 10 } })).toEqual({
    intention,
  });
  expect(v.parse(activeTools, 'damaged')).toEqual({});
});

test('a distance keeps only digits, of any script, and only “there” needs a place', () => {
  expect(['-1٢ ۵m', '٢.5'].map(numberOnly)).toEqual(['125', '2.5']);
  expect(canStart({ ...newArea, metres: '1,250' })).toBe(false);
  const there = { ...newArea, where: 'there' };
  const areas = [newArea, { ...there, place: ' ' }, { ...there, place: 'Home' }];
  expect(areas.map(canStart)).toEqual([true, false, true]);
});

test('protection videos are sorted by the number of their id', () => {
  const videos = ['10', '2', '1'].map((id) => ({ kind: 'protection', id }));
  expect(protectionVideos(videos).map(({ id }) => id)).toEqual(['1', '2', '10']);
});

test('a run follows its saved phrases, and one that was stored as bare texts goes on', () => {
  const stored = v.parse(activeTools, {
    intention: { id: 'a', text: 'Old words', startedAt: 5 },
    flashing: { ...whole, phrases: [{ id: 'b', text: 'Deleted' }, 'General'] },
  });
  expect(currentTools(stored, (id) => ({ a: 'New words' })[id])).toEqual({
    intention: { id: 'a', text: 'New words', startedAt: 5 },
    flashing: { ...whole, phrases: [{ text: 'General' }] },
  });
  stored.flashing.phrases.pop();
  expect(currentTools(stored, () => undefined)).toEqual({});
});
