import { expect, test } from 'vitest';
import { timeAgo } from './time-ago.ts';

const DAY = 24 * 60;

test.for([
  [-5, '0 minute'],
  [59, '59 minute'],
  [60, '1 hour'],
  [DAY - 1, '23 hour'],
  [DAY, '1 day'],
  [7 * DAY - 1, '6 day'],
  [7 * DAY, '1 week'],
  [28 * DAY - 1, '3 week'],
  [28 * DAY, '1 month'],
  [400 * DAY, '13 month'],
] as const)('%i minutes ago is %s', ([minutes, shown]) => {
  expect(timeAgo(minutes * 60_000).join(' ')).toBe(shown);
});
