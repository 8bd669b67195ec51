import { expect, test } from 'vitest';
import { readNumber } from './digits.ts';

test.for([
  ['٥', 5],
  ['۱۲', 12],
  ['٢٫٥', 2.5],
  ['2,5', 2.5],
  ['١٬٥٠٠', 1500],
  ['1 500', 1500],
  ['1,500', NaN],
  ['1e3', NaN],
  ['', NaN],
])('"%s" reads as %s', ([text, number]) => expect(readNumber(text)).toBe(number));
