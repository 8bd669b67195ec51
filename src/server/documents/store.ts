import { idTaken } from '#domain/app-error.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import { chunks } from '../db/chunks.ts';
import type { Db, Tables } from '../db/schema.ts';
import type { IfBusy } from '../db/user-lock.ts';

export type DocumentRow = Tables['documents'];
export type DocumentHead = Pick<DocumentRow, 'id' | 'ownerId' | 'version' | 'deletedAt'>;

/** Undefined for a purged document. */
export function fromRow({ body, oldestTrashAt: _, ...head }: DocumentRow): Doc | undefined {
  return body === null ? undefined : { ...head, ...JSON.parse(body) };
}

/** Holds the rows until the transaction ends. Without it PostgreSQL would lose updates. */
export function lockHeads(tx: Db, ids: string[], ifBusy: IfBusy): Promise<DocumentHead[]> {
  const query = tx
    .selectFrom('documents')
    .select(['id', 'ownerId', 'version', 'deletedAt'])
    .where('id', 'in', ids)
    .forNoKeyUpdate();
  return (ifBusy === 'skip' ? query.skipLocked() : query).execute();
}

export async function readRows(db: Db, ids: string[]): Promise<DocumentRow[]> {
  return ids.length ? db.selectFrom('documents').selectAll().where('id', 'in', ids).execute() : [];
}

type Found = Pick<DocumentRow, 'id' | 'ownerId' | 'body'>;
const SEARCH_PAGE = 50;

/** Narrows a search to what these owners have changed since a time. */
export interface Lately {
  ownerIds: string[];
  since: number;
}

/** Each document with this text in its data, trash, conflicts or writers. */
export async function* documentsHolding(db: Db, text: string, only?: Lately): AsyncIterable<Found> {
  if (only?.ownerIds.length === 0) return;
  const all = db.selectFrom('documents').select(['id', 'ownerId', 'body']);
  const among = only
    ? all.where('ownerId', 'in', only.ownerIds).where('updatedAt', '>=', only.since)
    : all;
  for (let after: string | undefined = ''; after !== undefined;) {
    const page: Found[] = await among
      .where('id', '>', after)
      .where('body', 'like', `%${text}%`)
      .orderBy('id')
      .limit(SEARCH_PAGE)
      .execute();
    yield* page;
    after = page[SEARCH_PAGE - 1]?.id;
    // SQLite's queries block the thread, so this yields to let other requests through.
    await new Promise(setImmediate);
  }
}

function toRow({ data, conflicts, trash, writers, ...head }: Doc): DocumentRow {
  const oldest = trash.reduce(
    (min, item) => Math.min(min, item.deletedAt),
    head.deletedAt ?? Infinity,
  );
  return {
    ...head,
    body: JSON.stringify({ data, conflicts, trash, writers }),
    oldestTrashAt: Number.isFinite(oldest) ? oldest : null,
  };
}

/** Writes documents at the versions that they carry, and remembers those: sync rule 10. */
export async function saveDocuments(tx: Db, docs: Doc[]): Promise<void> {
  if (!docs.length) return;
  await tx
    .insertInto('documents')
    .values(docs.map(toRow))
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((column) => ({
        version: column.ref('excluded.version'),
        body: column.ref('excluded.body'),
        updatedAt: column.ref('excluded.updatedAt'),
        deletedAt: column.ref('excluded.deletedAt'),
        oldestTrashAt: column.ref('excluded.oldestTrashAt'),
      })),
    )
    .execute();
  await tx
    .insertInto('documentVersions')
    .values(docs.map(({ id, version }) => ({ documentId: id, version })))
    .execute();
}

/** For each of these ids that is in use, its document. */
export async function documentsOfIds(db: Db, ids: string[]): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  for (const some of chunks([...new Set(ids)].filter((id) => !id.includes('\0')))) {
    const rows = await db.selectFrom('documentIds').selectAll().where('id', 'in', some).execute();
    for (const { id, documentId } of rows) found.set(id, documentId);
  }
  return found;
}

/** Sync rule 2: takes all of these ids for a document, or none of them and throws a 409. */
export async function claimIds(tx: Db, documentId: string, ids: string[]): Promise<void> {
  const claimed = new Set<string>();
  for (const some of chunks(ids)) {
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
  for (const some of chunks([...claimed])) {
    await tx.deleteFrom('documentIds').where('id', 'in', some).execute();
  }
  throw idTaken(taken);
}

export async function countDocuments(db: Db, ownerId: string): Promise<number> {
  const { count } = await db
    .selectFrom('documents')
    .select((select) => select.fn.countAll<number>().as('count'))
    .where('ownerId', '=', ownerId)
    .where('deletedAt', 'is', null)
    .executeTakeFirstOrThrow();
  return count;
}

/** A user's own documents of a kind, outside the trash, newest first. */
export async function listDocuments(db: Db, ownerId: string, kind: string): Promise<Doc[]> {
  const rows = await db
    .selectFrom('documents')
    .selectAll()
    .where('ownerId', '=', ownerId)
    .where('kind', '=', kind)
    .where('deletedAt', 'is', null)
    .orderBy('createdAt', 'desc')
    .orderBy('id')
    .execute();
  return rows.flatMap((row) => fromRow(row) ?? []);
}
