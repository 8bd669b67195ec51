import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reordered } from './ordering.ts';

test('rule 7: any order keeps every part, follows the named ones and leaves the rest in place', () => {
  const id = fc.constantFrom(...'abcdefgh');
  fc.assert(
    fc.property(fc.uniqueArray(id), fc.array(id), (ids, newOrder) => {
      const result = reordered(
        ids.map((id) => ({ id })),
        newOrder,
      ).map((part) => part.id);
      const unnamed = (list) => list.map((one) => (newOrder.includes(one) ? '*' : one));
      expect(unnamed(result)).toEqual(unnamed(ids));
      expect(result.filter((one) => newOrder.includes(one))).toEqual(
        [...new Set(newOrder)].filter((one) => ids.includes(one)),
      );
    }),
    { seed: 1 },
  );
});
