import { expect, test } from 'vitest';
import { searchSessions } from './archive.ts';

const session = (id, name, date, note = null, caseId = 'gone') => ({
  id,
  createdAt: id,
  data: { name, date, note, caseId },
});
const all = [
  session(1, 'أسماء  علي', '2027-01-05', 'Slept better'),
  session(2, 'Omar', '2027-02-01', null, 'anger'),
  session(3, 'اسماء على', '2027-01-02'),
  session(4, 'أسماء علي', '2027-01-05'),
];
const catalogue = [{ kind: 'therapyCase', id: 'anger', name: { ar: 'الغضب', en: 'Anger' } }];
const ids = (docs) => docs.map(({ id }) => id);

test('the archive is searched by name, note and case, the latest first', () => {
  const found = (query) => ids(searchSessions(all, catalogue, query));
  expect(['', 'اسمَاء', 'SLEPT', 'غضب', 'nobody'].map(found)).toEqual([
    [2, 4, 1, 3],
    [4, 1, 3],
    [1],
    [2],
    [],
  ]);
});
