import { expect, test } from 'vitest';
import { DAY_MS } from '../limits.ts';
import { extendedEnd, isRenewalDue, timeLeft } from './term.ts';

test('years are calendar years, and a leap day moves to the first of March', () => {
  const leapDay = Date.parse('2028-02-29T09:00Z');
  expect(extendedEnd(null, 1, leapDay)).toBe(Date.parse('2029-03-01T09:00Z'));
  expect(extendedEnd(leapDay, 4, 0)).toBe(Date.parse('2032-02-29T09:00Z'));
});

test('the countdown stops at zero, and renewal is due from ten whole days', () => {
  expect(timeLeft(DAY_MS + 3_723_999, 0)).toEqual({ days: 1, hours: 1, minutes: 2, seconds: 3 });
  expect(timeLeft(0, 5000)).toEqual({ days: 0, hours: 0, minutes: 0, seconds: 0 });
  expect([isRenewalDue(11 * DAY_MS, 0), isRenewalDue(11 * DAY_MS, 1)]).toEqual([false, true]);
});
