import type { Doc, Holder, Permission } from '#domain/documents/envelope.ts';
import type { Kind } from '#domain/documents/kind.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { notFound } from '#domain/problem.ts';
import { ADMIN_ROLE_ID, MEMBER_ROLE_ID, type Person } from '#domain/shares/share.ts';
import type { Access } from '#domain/sync/protocol.ts';
import type { Db, Tables } from '../db/schema.ts';
import type { UserRow } from '../features/accounts/users.ts';
import { fromRow } from './store.ts';

// Who may do what with a document is decided in this file alone.

interface Owned {
  id: string;
  ownerId: string;
}

export function personOf(id: string, user: Pick<UserRow, 'name' | 'email' | 'role'>): Person {
  const roleId = user.role === 'admin' ? ADMIN_ROLE_ID : MEMBER_ROLE_ID;
  return { id, name: user.name, email: user.email, roleId };
}

/** Until she accepts a share, its recipient can only look. */
function grantedBy(share: Pick<Tables['shares'], 'permission' | 'approval'>): Permission {
  return share.approval === 'NEEDS_APPROVAL' ? 'read' : share.permission;
}

function sharesInForce(db: Db) {
  return db.selectFrom('shares').where('approval', '!=', 'REJECTED');
}

/** A user's shares, joined to their documents and owners. One in the owner's trash is left out. */
export function sharesHeldBy(db: Db, userId: string) {
  return sharesInForce(db)
    .innerJoin('documents', 'documents.id', 'shares.documentId')
    .innerJoin('users', 'users.id', 'documents.ownerId')
    .where('shares.userId', '=', userId)
    .where('documents.deletedAt', 'is', null);
}

/** Undefined for a stranger, who is told that the document does not exist. */
export async function permissionOf(
  db: Db,
  userId: string,
  doc: Owned,
): Promise<Permission | undefined> {
  if (doc.ownerId === userId) return 'owner';
  const share = await sharesInForce(db)
    .select(['permission', 'approval'])
    .where('documentId', '=', doc.id)
    .where('userId', '=', userId)
    .executeTakeFirst();
  return share && grantedBy(share);
}

/** The users whose devices hold the document, or would if it were not in the trash. */
export async function readersOf(db: Db, doc: Owned & { kind: string }): Promise<string[]> {
  if (!kindNamed(doc.kind)?.sharedAs) return [doc.ownerId];
  const shares = await sharesInForce(db)
    .select('userId')
    .where('documentId', '=', doc.id)
    .execute();
  return [doc.ownerId, ...shares.map(({ userId }) => userId)];
}

export interface Holding {
  id: string;
  version: string;
  /** Undefined for a document of her own that was purged. */
  access: Access | undefined;
}

/** What others share with the user, without its content: all of it, or just this document. */
export async function sharedHoldingsOf(db: Db, userId: string, only?: string): Promise<Holding[]> {
  const rows = await sharesHeldBy(db, userId)
    .select(['documentId', 'version', 'shares.id as shareId', 'permission', 'approval'])
    .select(['ownerId', 'name', 'email', 'role'])
    .$if(only !== undefined, (query) => query.where('documentId', '=', only ?? ''))
    .orderBy('updatedAt', 'desc')
    .orderBy('documentId')
    .execute();
  return rows.map((row) => {
    const { documentId: id, version, shareId, approval } = row;
    const owner = personOf(row.ownerId, row);
    return { id, version, access: { permission: grantedBy(row), shareId, approval, owner } };
  });
}

/** Every document that the user owns or owned, then those shared with her, without their content. */
export async function holdingsOf(db: Db, user: UserRow): Promise<Holding[]> {
  const rows = await db
    .selectFrom('documents')
    .select(['id', 'version', 'deletedAt', 'oldestTrashAt'])
    .where('ownerId', '=', user.id)
    .orderBy('updatedAt', 'desc')
    .orderBy('id')
    .execute();
  const owner = personOf(user.id, user);
  const access: Access = { permission: 'owner', shareId: null, approval: 'NO_NEED', owner };
  const own = rows.map(({ id, version, deletedAt, oldestTrashAt }) => {
    // Deleted with nothing left to purge. Asking for the body instead would read all of it.
    const purged = deletedAt !== null && oldestTrashAt === null;
    return { id, version, access: purged ? undefined : access };
  });
  return [...own, ...(await sharedHoldingsOf(db, user.id))];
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
