import { setImmediate } from 'node:timers/promises';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Doc } from '#domain/documents/envelope.ts';
import type { Db, Tables } from '../db/schema.ts';
import { bytesOf, readDocuments } from './store.ts';

const PAGE_DOCUMENTS = 500;
const PAGE_BYTES = 2_000_000;

/** Narrows a search to what these owners have changed since a time. */
export interface Lately {
  ownerIds: string[];
  since: number;
}

/** Whether anything stored of a document has this text, though an edit may have removed it since. */
export function mentions(
  is: ExpressionBuilder<Tables, 'documents'>,
  text: string,
): Expression<SqlBool> {
  const pattern = `%${text}%`;
  const bodies = is
    .selectFrom('documentBodies')
    .select('documentId')
    .whereRef('documentId', '=', 'documents.id')
    .where('content', 'like', pattern);
  const patches = is
    .selectFrom('documentPatches')
    .select('documentId')
    .whereRef('documentId', '=', 'documents.id')
    .where((patch) => patch('redo', 'like', pattern).or('undo', 'like', pattern));
  return is.or([is.exists(bodies), is.exists(patches)]);
}

/** The ids of the documents that mention a text, from a few megabytes of them at a time. */
export async function* idsMentioning(
  db: Db,
  text: string,
  only?: Lately,
): AsyncIterable<{ id: string; ownerId: string }> {
  const all = db.selectFrom('documents');
  const among = only
    ? all.where('ownerId', 'in', only.ownerIds).where('updatedAt', '>=', only.since)
    : all;
  for (let after = ''; ;) {
    const heads = await among
      .select(['id', 'bodyBytes', 'patchBytes'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(PAGE_DOCUMENTS)
      .execute();
    const ids: string[] = [];
    let bytes = 0;
    for (const head of heads) {
      ids.push((after = head.id));
      if ((bytes += bytesOf(head)) > PAGE_BYTES) break;
    }
    if (ids.length === 0) return;
    yield* await all
      .select(['id', 'ownerId'])
      .where('id', 'in', ids)
      .where((is) => mentions(is, text))
      .execute();
    // SQLite's queries block the thread, so this lets other requests through.
    await setImmediate();
  }
}

export async function* documentsMentioning(
  db: Db,
  text: string,
  only?: Lately,
): AsyncIterable<Doc> {
  for await (const { id } of idsMentioning(db, text, only)) yield* await readDocuments(db, [id]);
}
