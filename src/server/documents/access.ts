import { notFound } from '#domain/app-error.ts';
import type { Doc, Holder, Permission } from '#domain/documents/envelope.ts';
import type { Kind } from '#domain/documents/kind.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { ADMIN_ROLE_ID, MEMBER_ROLE_ID, type Person } from '#domain/sharing/share.ts';
import type { Access } from '#domain/sync/protocol.ts';
import type { UserRow } from '../auth/users.ts';
import { gatheredBy } from '../db/gathered.ts';
import type { Db, Tables } from '../db/schema.ts';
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

/** Users' shares, joined to their documents and owners. One in the owner's trash is left out. */
export function sharesHeldBy(db: Db, ...userIds: string[]) {
  return sharesInForce(db)
    .innerJoin('documents', 'documents.id', 'shares.documentId')
    .innerJoin('users', 'users.id', 'documents.ownerId')
    .where('shares.userId', 'in', userIds)
    .where('documents.deletedAt', 'is', null);
}

/** The copies that wait for a user's answer, joined as her shares are. */
export function copiesOfferedTo(db: Db, userId: string) {
  return db
    .selectFrom('copies')
    .innerJoin('documents', 'documents.id', 'copies.documentId')
    .innerJoin('users', 'users.id', 'documents.ownerId')
    .where('copies.userId', '=', userId)
    .where('approval', '=', 'NEEDS_APPROVAL')
    .where('documents.deletedAt', 'is', null);
}

/** The users who have yet to answer a copy of the document. */
export async function pendingRecipientsOf(db: Db, documentId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('copies')
    .select('userId')
    .where('documentId', '=', documentId)
    .where('approval', '=', 'NEEDS_APPROVAL')
    .execute();
  return rows.map(({ userId }) => userId);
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

const readRecipients = gatheredBy('documentId', (db, ids) =>
  sharesInForce(db).select(['documentId', 'userId']).where('documentId', 'in', ids).execute(),
);

/** The users whose devices hold the document, or would if it were not in the trash. */
export async function readersOf(db: Db, doc: Owned & { kind: string }): Promise<string[]> {
  if (!kindNamed(doc.kind)?.sharedAs) return [doc.ownerId];
  const shares = await readRecipients(db, doc.id);
  return [doc.ownerId, ...shares.map(({ userId }) => userId)];
}

export interface Holding {
  id: string;
  version: string;
  /** Undefined for a document of her own that was purged. */
  access: Access | undefined;
}

function sharedHeads(db: Db, userIds: string[]) {
  return sharesHeldBy(db, ...userIds)
    .select(['documentId', 'version', 'shares.id as shareId', 'permission', 'approval'])
    .select(['shares.userId', 'ownerId', 'name', 'email', 'role'])
    .orderBy('updatedAt', 'desc')
    .orderBy('documentId');
}

const readSharedHeads = gatheredBy('userId', (db, ids) => sharedHeads(db, ids).execute());

const readOwnHeads = gatheredBy('ownerId', (db, ids) =>
  db
    .selectFrom('documents')
    .select(['id', 'ownerId', 'version', 'deletedAt', 'oldestTrashAt'])
    .where('ownerId', 'in', ids)
    .orderBy('updatedAt', 'desc')
    .orderBy('id')
    .execute(),
);

/** What others share with the user, without its content: all of it, or just this document. */
export async function sharedHoldingsOf(db: Db, userId: string, only?: string): Promise<Holding[]> {
  const rows = await (only === undefined
    ? readSharedHeads(db, userId)
    : sharedHeads(db, [userId]).where('documentId', '=', only).execute());
  return rows.map((row) => {
    const { documentId: id, version, shareId, approval } = row;
    const owner = personOf(row.ownerId, row);
    return { id, version, access: { permission: grantedBy(row), shareId, approval, owner } };
  });
}

/** Every document that the user owns or owned, then those shared with her, without their content. */
export async function holdingsOf(db: Db, user: UserRow): Promise<Holding[]> {
  const [rows, shared] = await Promise.all([
    readOwnHeads(db, user.id),
    sharedHoldingsOf(db, user.id),
  ]);
  const owner = personOf(user.id, user);
  const access: Access = { permission: 'owner', shareId: null, approval: 'NO_NEED', owner };
  const own = rows.map(({ id, version, deletedAt, oldestTrashAt }) => {
    // A purged document is one that is deleted with nothing left to purge. Testing its body for
    // null would read the whole body.
    const purged = deletedAt !== null && oldestTrashAt === null;
    return { id, version, access: purged ? undefined : access };
  });
  return [...own, ...shared];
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
