import { expect, test } from 'vitest';
import { breathAt, practiceSeconds } from './breathing.ts';

test('a practice goes through its phases by the clock, and ends on a whole breath', () => {
  expect([0, 3.9, 4, 9.9, 10].map((second) => breathAt('longOut', second).phase)).toEqual([
    'in',
    'in',
    'out',
    'out',
    'in',
  ]);
  expect(breathAt('box', 29)).toEqual({ phase: 'empty', seconds: 4, count: 7 });
  expect([practiceSeconds('even', 1), practiceSeconds('box', 1)]).toEqual([60, 64]);
});
