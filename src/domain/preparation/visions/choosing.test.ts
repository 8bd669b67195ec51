import { expect, test } from 'vitest';
import { listLines } from '../../text/list-lines.ts';
import { beginChoosing, beginStep, move, resumeChoosing, sidesOf } from './choosing.ts';
import { newWishes } from './new-wishes.ts';
import { wishesNeeded } from './vision.ts';

const names = Array.from({ length: 22 }, (_, at) => `w${at}`);
const listOf = (all, more?) => ({
  wishes: all.map((name) => ({ name })),
  top20: null,
  top10: null,
  ...more,
});

test('a list needs more than 20 different wishes', () => {
  expect(wishesNeeded(listOf([...names.slice(0, 20), 'w0']))).toBe(1);
  expect(wishesNeeded(listOf(names.slice(0, 21)))).toBe(0);
});

test('a full list takes no more, until a wish is moved back or deleted', () => {
  const vision = listOf(names);
  const full = names.reduce((state, name) => move(vision, state, name), beginChoosing(vision));
  expect(sidesOf(vision, full).left).toEqual(['w20', 'w21']);
  expect(sidesOf(vision, move(vision, full, 'w3')).left).toEqual(['w3', 'w20', 'w21']);
  const shorter = listOf(names.slice(1));
  expect(sidesOf(shorter, move(shorter, full, 'w21')).left).toEqual(['w20']);
});

test('with twenty chosen, the ten come from those', () => {
  const vision = listOf(names, { top20: names.slice(2) });
  expect(sidesOf(vision, beginChoosing(vision))).toEqual({ left: names.slice(2), chosen: [] });
});

test('rule 6: going back to reword a chosen wish keeps it chosen, and makes no conflict', () => {
  const before = listOf(names, { top20: names.slice(0, 20) });
  const reworded = names.with(0, 'Sail');
  const top20 = reworded.slice(0, 20);
  const after = listOf(reworded, { top20 });
  const untouched = beginStep(before, 'top20');
  expect(resumeChoosing(after, untouched)).toEqual({ field: 'top20', picked: top20, was: top20 });
  const moved = move(before, untouched, 'w5');
  expect(resumeChoosing(after, moved)).toBe(moved);
});

test('pasted lines lose their bullets and numbers, and what the list has is left out', () => {
  const lines = ['1. Sail', '٢) أن أسافر', '• sail', '- W0', '10 push-ups', '2.5 km a day'];
  expect(newWishes(listOf(names), listLines(lines.join('\n')))).toEqual([
    'Sail',
    'أن أسافر',
    '10 push-ups',
    '2.5 km a day',
  ]);
});
