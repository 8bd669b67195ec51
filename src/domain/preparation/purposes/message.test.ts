import { expect, test } from 'vitest';
import { guidingValues, isUnranked } from './message.ts';

const values = [...'abcdefghij'];

test('values that were copied from an unranked matrix have no top three', () => {
  const stored = { selectedValues: values };
  const judged = (ranked) => isUnranked(stored, [{ values, ranked }]);
  expect([judged(false), judged(true), isUnranked(stored, [])]).toEqual([true, false, false]);
  expect(guidingValues({ ...stored, unranked: true })).toEqual(values);
  expect(guidingValues(stored)).toEqual(['a', 'b', 'c']);
});
