import { idTaken } from '#domain/app-error.ts';
import { chunks } from '../db/chunks.ts';
import type { Db } from '../db/schema.ts';

/** For each of these ids that is in use, its document. */
export async function documentsOfIds(db: Db, ids: string[]): Promise<Map<string, string>> {
  const possible = [...new Set(ids)].filter((id) => !id.includes('\0'));
  const rows = await db.selectFrom('documentIds').selectAll().where('id', 'in', possible).execute();
  return new Map(rows.map(({ id, documentId }) => [id, documentId]));
}

/** Sync rule 2: takes all of these ids for a document, or none of them and throws a 409. */
export async function claimIds(tx: Db, documentId: string, ids: string[]): Promise<void> {
  const claimed = new Set<string>();
  // In order, so that neighbours in the index are written together.
  for (const some of chunks(ids.toSorted())) {
    const rows = await tx
      .insertInto('documentIds')
      .values(some.map((id) => ({ id, documentId })))
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute();
    for (const { id } of rows) claimed.add(id);
  }
  if (claimed.size === ids.length) return;

  // A purged part's id stays with its document, which may use it again.
  const rest = ids.filter((id) => !claimed.has(id));
  const holders = await documentsOfIds(tx, rest);
  const taken = rest.find((id) => id === documentId || holders.get(id) !== documentId);
  if (!taken) return;
  await tx
    .deleteFrom('documentIds')
    .where('id', 'in', [...claimed])
    .execute();
  throw idTaken(taken);
}
