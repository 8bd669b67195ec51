import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyJsonPatch } from '#domain/sync/json-patch.ts';
import { diff } from './diff.ts';

const { holder } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 1, true, '', 'a'),
    tie('holder'),
    tie('list'),
  ),
  list: fc.array(tie('value'), { maxLength: 5 }),
  holder: fc.dictionary(fc.constantFrom('id', 'part', 'a/b', '~0', '', '0'), tie('value'), {
    noNullPrototype: true,
  }),
}));

test('the patch of any two values leads from one to the other', () => {
  fc.assert(
    fc.property(holder, holder, (before, after) => {
      expect(applyJsonPatch(before, diff(before, after))).toEqual(after);
    }),
    { numRuns: 1000 },
  );
});

const parts = Array.from({ length: 2000 }, (_, n) => ({ id: `${n}`, name: 'A' }));

test.for([
  ['a deletion', parts.slice(1), [{ op: 'remove', path: '/parts/0' }]],
  [
    'a move',
    [...parts.slice(1), parts[0]],
    [
      { op: 'remove', path: '/parts/0' },
      { op: 'add', path: '/parts/1999', value: parts[0] },
    ],
  ],
  [
    'an edit',
    parts.with(7, { id: '7', name: 'B' }),
    [{ op: 'replace', path: '/parts/7/name', value: 'B' }],
  ],
  ['an equal copy', structuredClone(parts), []],
  [
    'a reversal',
    parts.toReversed(),
    [{ op: 'replace', path: '/parts', value: parts.toReversed() }],
  ],
])('the patch of %s in a long list', ([, after, patch]) => {
  expect(diff({ parts }, { parts: after })).toEqual(patch);
});
