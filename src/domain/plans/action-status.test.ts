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
    expect(statusOf({ complete, startDate, endDate }, '2027-03-10')).toBe(status);
  },
);
