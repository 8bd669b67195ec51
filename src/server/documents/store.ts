import { type Selectable, sql } from 'kysely';
import { comments } from '#domain/clients/comments/kind.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import { applyJsonPatch } from '#domain/sync/json-patch.ts';
import type { Operation } from '#domain/sync/protocol.ts';
import type { Db, Tables } from '../db/schema.ts';
import type { IfBusy } from '../db/user-lock.ts';

// A document is stored as a head, a body as it was last written whole, and the patches since.

export type Head = Selectable<Tables['documents']>;

/** `content` is the body, and `redo` the patches that it lacks. Both are null once it is purged. */
export type DocumentRow = Head & { content: string | null; redo: string | null };

export function isPurged({ bodyBytes }: Pick<Head, 'bodyBytes'>): boolean {
  return bodyBytes === 0;
}

/** An upper bound on a document's size. */
export function bytesOf({ bodyBytes, patchBytes }: Pick<Head, 'bodyBytes' | 'patchBytes'>): number {
  return bodyBytes + patchBytes;
}

export function withHead<Content>(head: Head, content: Content): Content & Omit<Doc, keyof Body> {
  const { id, kind, ownerId, version, createdAt, updatedAt, deletedAt } = head;
  return { ...content, id, kind, ownerId, version, createdAt, updatedAt, deletedAt };
}

export type Body = Pick<Doc, 'data' | 'conflicts' | 'trash' | 'writers'>;

export function bodyOf({ data, conflicts, trash, writers }: Body): Body {
  return { data, conflicts, trash, writers };
}

/** Undefined for a purged document. */
export function fromRow(row: DocumentRow): Doc | undefined {
  if (row.content === null) return undefined;
  const patches: Operation[][] = JSON.parse(`[${row.redo ?? ''}]`);
  return withHead(row, applyJsonPatch<Body>(JSON.parse(row.content), patches.flat()));
}

/** Whole documents. One statement reads all three tables, so a write cannot come between them. */
export function documentRows(db: Db) {
  return db
    .selectFrom('documents')
    .leftJoin('documentBodies', 'documentBodies.documentId', 'documents.id')
    .selectAll('documents')
    .select((row) => [
      'content',
      row
        .selectFrom('documentPatches')
        .select(
          sql<string | null>`string_agg(redo, ',' order by document_patches.position)`.as('all'),
        )
        .whereRef('documentPatches.documentId', '=', 'documents.id')
        .whereRef('documentPatches.position', '>', 'documentBodies.position')
        .as('redo'),
    ]);
}

export async function readRows(db: Db, ids: string[]): Promise<DocumentRow[]> {
  return ids.length ? documentRows(db).where('id', 'in', ids).execute() : [];
}

/** Those of these documents that exist and are not purged. */
export async function readDocuments(db: Db, ids: string[]): Promise<Doc[]> {
  return (await readRows(db, ids)).flatMap((row) => fromRow(row) ?? []);
}

/**
 * Holds the rows until the transaction ends, or PostgreSQL would lose updates. They are taken in
 * one order, so that two writers cannot deadlock.
 */
export function lockHeads(tx: Db, ids: string[], ifBusy: IfBusy): Promise<Head[]> {
  const query = tx
    .selectFrom('documents')
    .selectAll()
    .where('id', 'in', ids)
    .orderBy('id')
    .forNoKeyUpdate();
  return (ifBusy === 'skip' ? query.skipLocked() : query).execute();
}

/** Outside the trash: her comments, or all her other documents. */
export async function countDocuments(
  db: Db,
  ownerId: string,
  of: 'comments' | 'others',
): Promise<number> {
  const { count } = await db
    .selectFrom('documents')
    .select((select) => select.fn.countAll<number>().as('count'))
    .where('ownerId', '=', ownerId)
    .where('kind', of === 'comments' ? '=' : '!=', comments.name)
    .where('deletedAt', 'is', null)
    .executeTakeFirstOrThrow();
  return count;
}

/** A user's own documents of a kind, outside the trash, newest first. */
export async function listDocuments(db: Db, ownerId: string, kind: string): Promise<Doc[]> {
  const rows = await documentRows(db)
    .where('ownerId', '=', ownerId)
    .where('kind', '=', kind)
    .where('deletedAt', 'is', null)
    .orderBy('createdAt', 'desc')
    .orderBy('id')
    .execute();
  return rows.flatMap((row) => fromRow(row) ?? []);
}
