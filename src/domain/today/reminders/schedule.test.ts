import { expect, test } from 'vitest';
import { nextReminderAt } from './schedule.ts';

test.each([
  ['later today', '08:00', 'Asia/Riyadh', '2027-03-10T04:00Z', null, '2027-03-10T05:00'],
  ['past for today', '08:00', 'Asia/Riyadh', '2027-03-10T05:00Z', null, '2027-03-11T05:00'],
  ['sent today', '20:00', 'Asia/Riyadh', '2027-03-10T06:00Z', '2027-03-10', '2027-03-11T17:00'],
  ['a 45-minute zone', '06:00', 'Asia/Kathmandu', '2027-03-10T00:00Z', null, '2027-03-10T00:15'],
  ['a day ahead', '07:00', 'Pacific/Kiritimati', '2027-03-10T12:00Z', null, '2027-03-10T17:00'],
  [
    'half an hour behind',
    '07:00',
    'America/St_Johns',
    '2027-01-10T09:00Z',
    null,
    '2027-01-10T10:30',
  ],
  ['in UTC', '00:00', 'UTC', '2027-03-10T12:00Z', null, '2027-03-11T00:00'],
  ['skipped in spring', '02:30', 'Europe/Berlin', '2027-03-27T12:00Z', null, '2027-03-28T01:30'],
  ['twice in autumn', '02:30', 'Europe/Berlin', '2027-10-30T12:00Z', null, '2027-10-31T00:30'],
  ['after the change', '08:00', 'Europe/Berlin', '2027-10-30T12:00Z', null, '2027-10-31T07:00'],
])('the next reminder: %s', (_, time, timeZone, now, sentOn, expected) => {
  const next = nextReminderAt({ time, timeZone, sentOn }, Date.parse(now));
  expect(new Date(next).toISOString().slice(0, 16)).toBe(expected);
});
