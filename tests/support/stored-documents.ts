import { documentRows, fromRow } from '#server/documents/store.ts';

/** Every document as the database has it, past any cache. */
export async function storedDocuments(db) {
  return (await documentRows(db).execute()).flatMap((row) => fromRow(row) ?? []);
}

/** Rewrites the JSON of a stored document, as another release or a damaged disk might have left it. */
export async function rewriteStored(server, id, rewrite) {
  const { db } = server.services;
  const row = await documentRows(db).where('id', '=', id).executeTakeFirst();
  const { data, conflicts, trash, writers } = fromRow(row);
  const content = rewrite(JSON.stringify({ data, conflicts, trash, writers }));
  await db.deleteFrom('documentPatches').where('documentId', '=', id).execute();
  await db.updateTable('documentBodies').set({ content }).where('documentId', '=', id).execute();
  // Or it would go on from the copy in its memory.
  await server.restart();
}

/** All that the tables of documents hold, as one text. */
export async function storedText(db) {
  const tables = ['documents', 'documentBodies', 'documentPatches'];
  return JSON.stringify(
    await Promise.all(tables.map((one) => db.selectFrom(one).selectAll().execute())),
  );
}
