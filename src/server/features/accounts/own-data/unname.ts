import { withoutAuthor } from '#domain/documents/without-author.ts';
import type { Db } from '../../../db/schema.ts';
import { readersOf } from '../../../documents/access.ts';
import { documentsHolding, fromRow, readRows, saveDocuments } from '../../../documents/store.ts';

/** Other people's documents that she has written in, at any time. It reads the whole table. */
export async function documentsWrittenBy(db: Db, userId: string): Promise<string[]> {
  const ids: string[] = [];
  for await (const { id, ownerId } of documentsHolding(db, userId)) {
    if (ownerId !== userId) ids.push(id);
  }
  return ids;
}

/** Takes her name out of these documents, which must be locked. Resolves to their readers. */
export async function unname(
  tx: Db,
  ids: string[],
  userId: string,
  newId: () => string,
): Promise<string[]> {
  const readers = new Set<string>();
  for (const id of ids) {
    const [row] = await readRows(tx, [id]);
    const doc = row?.body?.includes(userId) && fromRow(row);
    if (!doc) continue;
    await saveDocuments(tx, [{ ...withoutAuthor(doc, userId), version: newId() }]);
    for (const reader of await readersOf(tx, doc)) readers.add(reader);
  }
  return [...readers];
}
