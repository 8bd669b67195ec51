import { withoutAuthor } from '#domain/documents/without-author.ts';
import type { Db } from '../../../db/schema.ts';
import { readersOf } from '../../../documents/access.ts';
import { idsMentioning, mentions } from '../../../documents/find-text.ts';
import type { Edit, Save } from '../../../documents/save.ts';
import { documentRows, fromRow } from '../../../documents/store.ts';

/** Other people's documents that she has written in, at any time. It reads the whole table. */
export async function documentsWrittenBy(db: Db, userId: string): Promise<string[]> {
  const ids: string[] = [];
  for await (const { id, ownerId } of idsMentioning(db, userId)) {
    if (ownerId !== userId) ids.push(id);
  }
  return ids;
}

/** Takes her name out of these documents, which must be locked. Resolves to their readers. */
export async function unname(tx: Db, save: Save, ids: string[], userId: string): Promise<string[]> {
  const named = tx
    .selectFrom('documents')
    .select('id')
    .where('id', 'in', ids)
    .where((is) => mentions(is, userId));
  const rows = await documentRows(tx).where('id', 'in', named).execute();
  const edits = rows.flatMap((head): Edit[] => {
    const doc = fromRow(head);
    return doc ? [{ before: { head, doc }, doc: withoutAuthor(doc, userId), forgets: 'past' }] : [];
  });
  const readers = await Promise.all(edits.map(({ doc }) => readersOf(tx, doc)));
  await save(edits);
  return readers.flat();
}
