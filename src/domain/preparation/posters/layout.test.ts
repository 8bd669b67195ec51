import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { layOut, wrap } from './layout.ts';
import { posterContent } from './poster.ts';

const area = { x: 100, y: 50, width: 400, height: 300 };
const halfEm = (text) => [...text].length / 2;
const poster = (fields) => v.parse(posterContent, fields);

test('lines break at spaces, and a word wider than a line keeps its vowel marks', () => {
  const letters = (text) => text.replace(/\p{M}/gu, '').length;
  expect(wrap('one two  three', 7, letters)).toEqual(['one two', 'three']);
  expect(wrap('في كَتَبَتْ', 3, letters)).toEqual(['في', 'كَتَبَ', 'تْ']);
});

test('each paragraph runs in the direction of most of its letters, or else of the poster', () => {
  const { lines } = layOut(poster({ name: 'عامي', goals: '3 runs\n2027\n5 كتب' }), area, 1, halfEm);
  expect(lines.map(({ direction }) => direction)).toEqual(['rtl', 'ltr', 'rtl', 'rtl']);
});

test('alignment puts the words against the chosen edges', () => {
  const fields = { name: 'abcd', nameSize: 50, halign: 'right', valign: 'flex-end' };
  const { block, scale } = layOut(poster(fields), area, 1, halfEm);
  expect([block, scale]).toEqual([{ x: 400, y: 280, width: 100, height: 70 }, 1]);
});

test('any words at any size stay inside the poster, and none is lost', () => {
  const words = fc.string({ unit: fc.constantFrom(...'abعر  \n'), maxLength: 3000, size: 'max' });
  fc.assert(
    fc.property(words, fc.integer({ min: 8, max: 96 }), (goals, contentSize) => {
      const { block, lines } = layOut(poster({ goals, contentSize }), area, 2, halfEm);
      expect(block.height).toBeLessThanOrEqual(area.height);
      expect(block.width).toBeLessThanOrEqual(area.width + 1e-6);
      expect(
        lines
          .map(({ text }) => text)
          .join('')
          .replace(/\s/g, ''),
      ).toBe(goals.replace(/\s/g, ''));
    }),
    { numRuns: 40 },
  );
});
