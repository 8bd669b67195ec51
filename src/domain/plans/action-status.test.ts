import { expect, test } from 'vitest';
import { statusOf } from './action-status.ts';

test.for([
  [true, '2027-01-01', '2027-01-02', 'done'],
  [false, '2027-03-11', '2027-03-11', 'planned'],
  [false, '2027-03-01', '2027-03-09', 'delayed'],
  [false, '2027-03-01', '2027-03-10', 'ending'],
  [false, '2027-03-01', '2027-03-12', 'ending'],
  [false, '2027-03-10', '2027-03-13', 'started'],
  [false, null, null, 'planned'],
])(
  'on 10 March an action (complete: %s) from %s to %s is %s',
  ([complete, startDate, endDate, status]) => {
    expect(statusOf({ complete, startDate, endDate }, { today: '2027-03-10' })).toBe(status);
  },
);

test.for([
  ['is under way, however near its end', { endDate: '2027-03-11' }, 'started'],
  ['has not begun', { startDate: '2027-03-11' }, 'planned'],
  ['is paused', { pauses: [{ from: '2027-03-10', until: null }] }, 'planned'],
  ['has ended', { endDate: '2027-03-09' }, 'done'],
  ['has run out of its count', { repeat: 'FREQ=DAILY;COUNT=3' }, 'done'],
  ['missed a rent', { repeat: 'FREQ=MONTHLY' }, 'delayed'],
  ['paid it', { repeat: 'FREQ=MONTHLY', days: { owner: { '2027-03': 'd' } } }, 'started'],
])('a habit that %s', ([, fields, status]) => {
  const habit = { repeat: 'FREQ=DAILY', startDate: '2027-03-01', ...fields };
  expect(statusOf(habit, { doer: 'owner', today: '2027-03-10', weekStart: 0 })).toBe(status);
});
