import { expect } from 'vitest';
import { catalogueEntries } from '#domain/search/catalogue-entries.ts';
import { readCatalogue } from '#server/features/catalogue/store.ts';
import { test } from '#tests/support/test-server.ts';

test('Search finds every item of the starter catalogue that has a place of its own', async ({
  server,
}) => {
  const catalogue = await readCatalogue(server.services.db);
  const found = new Set(catalogueEntries(catalogue, 'ar').map(({ id }) => id));
  const left = catalogue.filter(({ kind, id }) => !found.has(`${kind} ${id}`));
  const kinds = [...new Set(left.map(({ kind }) => kind))];
  expect(kinds.filter((kind) => !kind.endsWith('Category')).sort()).toEqual([
    'calibration',
    'description',
    'firstPage',
    'starterGoal',
    'storyTrack',
    'subliminalGuide',
    'terms',
    'tutorial',
  ]);
});
