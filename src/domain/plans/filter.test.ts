import { expect, test } from 'vitest';
import { passesFilter, readFilter } from './filter.ts';

const action = {
  name: 'قراءة كتاب',
  note: 'Chapter 3',
  executor: 'أحمد',
  startDate: '2027-03-01',
  endDate: null,
};

test.for([
  [{ search: 'قراءه' }, true],
  [{ search: 'chapter ٣' }, true],
  [{ search: 'أحمد' }, false],
  [{ executor: 'احم', startDate: '2027-03-01' }, true],
  [{ startDate: '2027-03-02' }, false],
  [{ endDate: '2099-01-01' }, false],
])('the filter %j keeps the action: %s', ([filter, kept]) => {
  expect(passesFilter(action, filter)).toBe(kept);
});

test('an address gives what is valid of its filter, and nothing else', () => {
  const query = {
    executor: 7,
    search: ['x'],
    startDate: '2027-02-30',
    endDate: '2027-03-01',
    x: 1,
  };
  expect(readFilter(query)).toEqual({ executor: '7', endDate: '2027-03-01' });
});
