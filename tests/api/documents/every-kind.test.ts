import { expect } from 'vitest';
import { documentSet } from '#client/data/download-sets.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { commands, kindNamed, kinds } from '#domain/documents/registry.ts';
import { trashEntries } from '#domain/documents/trash-entries.ts';
import { documentEntries } from '#domain/search/document-entries.ts';
import { prepareDemo } from '#server/demo/accounts.ts';
import { readCatalogue } from '#server/features/catalogue/store.ts';
import { addEveryKind, documentsOf, send } from '#tests/support/every-kind.ts';
import { namesOf } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/with-share.ts';

// Export and import, account deletion and the simulation cover every kind in their own tests.

const kindsOf = (documents) => [...new Set(documents.map(({ kind }) => kind))].sort();
/** The shortest of a kind's deletes is the document's own. */
const deletionOf = (kind) =>
  commands
    .filter((one) => one.kind === kind && one.method === 'DELETE')
    .sort((a, b) => a.path.split('/').length - b.path.split('/').length)[0];
const without = (found) => namesOf(kinds).filter((name) => !found.includes(name));

test('Search finds every kind that holds words', async ({ server, member, sample }) => {
  const context = { locale: 'en', catalogue: await readCatalogue(server.services.db) };
  const documents = await addEveryKind({ server, member, sample });
  const found = documents.filter(
    (doc) => documentEntries(kindNamed(doc.kind), doc, context).length,
  );
  expect(without(kindsOf(found)).sort()).toEqual(['focusLog', 'preferences']);
});

test('the trash takes and gives back every kind that can be deleted', async ({
  server,
  member,
  sample,
}) => {
  const documents = await addEveryKind({ server, member, sample });
  const many = kinds.filter(({ singleton }) => !singleton);
  for (const kind of many) {
    const doc = documents.find((one) => kind.holds(one) && !one.deletedAt && !isBuiltIn(one));
    await send(member, [{ method: 'DELETE', path: deletionOf(kind).path.replace(/:\w+/, doc.id) }]);
    const listed = trashEntries(await documentsOf(member)).map(({ id }) => id);
    expect(listed, kind.name).toContain(doc.id);
    await member.post(`/document/${doc.id}/restore`);
    const restored = (await documentsOf(member)).find(({ id }) => id === doc.id);
    expect(restored).toMatchObject({ deletedAt: null, data: doc.data });
  }
});

test('the flight check fetches for every kind that plays', async ({ server, member, sample }) => {
  const catalogue = await readCatalogue(server.services.db);
  const playing = (await addEveryKind({ server, member, sample })).filter(
    (doc) =>
      documentSet(doc, catalogue)?.files.length ??
      kindNamed(doc.kind).tracks?.(doc.data, catalogue).length,
  );
  expect(kindsOf(playing)).toEqual(['film', 'mix', 'playlist', 'story']);
});

test('the demo has a sample of every kind', async ({ server }) => {
  await server.restart({ demo: true });
  await prepareDemo(server.services);
  const stored = await server.services.db.selectFrom('documents').select('kind').execute();
  expect(without(kindsOf(stored))).toEqual([]);
});
