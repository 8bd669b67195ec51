import type { Doc, Holder, Permission } from '#domain/documents/envelope.ts';
import type { Kind } from '#domain/documents/kind.ts';
import { notFound } from '#domain/problem.ts';
import type { Access } from '#domain/sync/protocol.ts';
import type { Db } from '../db/schema.ts';
import type { UserRow } from '../features/accounts/users.ts';
import { fromRow } from './store.ts';

// Who may do what with a document is decided in this file alone.

interface Owned {
  id: string;
  ownerId: string;
}

/** Undefined for a stranger, who is told that the document does not exist. */
export async function permissionOf(
  _db: Db,
  userId: string,
  doc: Owned,
): Promise<Permission | undefined> {
  return doc.ownerId === userId ? 'owner' : undefined;
}

/** The users whose devices hold the document. */
export async function readersOf(_db: Db, doc: Owned): Promise<string[]> {
  return [doc.ownerId];
}

export interface Holding {
  id: string;
  version: string;
  /** Undefined if the user once had the document and has it no more. */
  access: Access | undefined;
}

/** Every document that the user has or had, without its content. */
export async function holdingsOf(db: Db, user: UserRow): Promise<Holding[]> {
  const rows = await db
    .selectFrom('documents')
    .select(['id', 'version', 'deletedAt', 'oldestTrashAt'])
    .where('ownerId', '=', user.id)
    .orderBy('updatedAt', 'desc')
    .orderBy('id')
    .execute();
  const owner = { id: user.id, name: user.name, email: user.email };
  const access: Access = { permission: 'owner', shareId: null, approval: 'NO_NEED', owner };
  return rows.map(({ id, version, deletedAt, oldestTrashAt }) => {
    // Deleted with nothing left to purge. Asking for the body instead would read all of it.
    const purged = deletedAt !== null && oldestTrashAt === null;
    return { id, version, access: purged ? undefined : access };
  });
}

/** A document that the user may read, or a 404. One in the trash counts as absent. */
export async function readAnyDocument(db: Db, userId: string, id: string): Promise<Doc> {
  const row = await db.selectFrom('documents').selectAll().where('id', '=', id).executeTakeFirst();
  const doc = row && (await permissionOf(db, userId, row)) && fromRow(row);
  if (!doc || doc.deletedAt !== null) throw notFound();
  return doc;
}

export async function readDocument<Data extends Holder, Parts>(
  db: Db,
  userId: string,
  kind: Kind<Data, Parts>,
  id: string,
): Promise<Doc<Data>> {
  const doc = await readAnyDocument(db, userId, id);
  if (!kind.holds(doc)) throw notFound();
  return doc;
}
