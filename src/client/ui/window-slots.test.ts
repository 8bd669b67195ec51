import { expect, test } from 'vitest';
import { rangeWithin, slotsOf } from './window-slots.ts';

const items = [...'abcdefgh'].map((id) => ({ id }));
const heightOf = ({ id }) => (id === 'c' ? 100 : 10);
const drawn = (range, used?) =>
  slotsOf(items, range, used, heightOf).map((slot) => slot.item?.id ?? slot.space);

test.for([
  [0, 15, 0, 2],
  [20, 21, 2, 3],
  [119, 131, 2, 5],
  [-50, 0, 0, 0],
  [170, 900, 8, 8],
])('between %i and %i px lie the rows from %i up to %i', ([start, end, from, to]) => {
  expect(rangeWithin(items, start, end, heightOf)).toEqual({ from, to });
});

test('rows that are left out become spaces of their height', () => {
  expect(drawn({ from: 3, to: 5 })).toEqual([120, 'd', 'e', 30]);
  expect(drawn({ from: 0, to: 0 })).toEqual([170]);
});

test('the row in use stays drawn with those in its reach, unless it is gone', () => {
  expect(drawn({ from: 0, to: 1 }, { id: 'f', reach: 1 })).toEqual(['a', 120, 'e', 'f', 'g', 10]);
  expect(drawn({ from: 0, to: 1 }, { id: 'f', reach: 0 })).toEqual(['a', 130, 'f', 20]);
  expect(drawn({ from: 7, to: 8 }, { id: 'gone', reach: 1 })).toEqual([160, 'h']);
});
