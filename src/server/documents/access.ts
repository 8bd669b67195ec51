import { sql } from 'kysely';
import { notFound } from '#domain/app-error.ts';
import { comments } from '#domain/clients/comments/kind.ts';
import type { Doc, Holder, Permission } from '#domain/documents/envelope.ts';
import type { Kind } from '#domain/documents/kind.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { groupBy } from '#domain/group-by.ts';
import { ADMIN_ROLE_ID, MEMBER_ROLE_ID, type Person } from '#domain/sharing/share.ts';
import type { Access } from '#domain/sync/protocol.ts';
import type { UserRow } from '../auth/users.ts';
import { gathered, gatheredBy } from '../db/gathered.ts';
import type { Db, Tables } from '../db/schema.ts';
import { EVERYONE } from './comment-index.ts';
import { fromRow, type Head, readRows } from './store.ts';

// Who may do what with a document is decided in this file alone.

interface Owned {
  id: string;
  kind: string;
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

/**
 * Each comment with each reader whom it is for. A plan's owner reads all of its comments. A
 * recipient reads the owner's to her or to all, so recipients learn nothing of each other.
 */
function commentReaders(db: Db, by: 'comments' | 'readers', ids: string[]) {
  const onPlans = db
    .selectFrom('comments')
    .innerJoin('documents as plans', 'plans.id', 'comments.planId')
    .where('plans.deletedAt', 'is', null)
    .select(['comments.documentId', 'planId']);
  // Each half is narrowed by itself, so that both databases use its index.
  const toOwners = onPlans
    .whereRef('plans.ownerId', '=', 'readerId')
    .where(by === 'readers' ? 'readerId' : 'comments.documentId', 'in', ids)
    .select('readerId as userId');
  const toRecipients = onPlans
    .innerJoin('shares', 'shares.documentId', 'comments.planId')
    .where('approval', '!=', 'REJECTED')
    .where(sql<boolean>`comments.reader_id in (${EVERYONE}, shares.user_id)`)
    .where(by === 'readers' ? 'shares.userId' : 'comments.documentId', 'in', ids)
    .select('shares.userId');
  return db.selectFrom(toOwners.unionAll(toRecipients).as('readers'));
}

/** The other people's comments that these users read. One in its author's trash is left out. */
export function commentsHeldBy(db: Db, ...userIds: string[]) {
  return commentReaders(db, 'readers', userIds)
    .innerJoin('documents', 'documents.id', 'readers.documentId')
    .innerJoin('users', 'users.id', 'documents.ownerId')
    .whereRef('documents.ownerId', '!=', 'readers.userId')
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
  if (doc.kind === comments.name) {
    const reader = commentReaders(db, 'comments', [doc.id]).selectAll();
    return (await reader.where('userId', '=', userId).executeTakeFirst()) && 'read';
  }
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

const readCommentReaders = gatheredBy('documentId', (db, ids) =>
  commentReaders(db, 'comments', ids).select(['documentId', 'userId']).execute(),
);

/** The users whose devices hold the document, or would if it were not in the trash. */
export async function readersOf(db: Db, doc: Owned): Promise<string[]> {
  const isComment = doc.kind === comments.name;
  if (!isComment && !kindNamed(doc.kind)?.sharedAs) return [doc.ownerId];
  const others = await (isComment ? readCommentReaders : readRecipients)(db, doc.id);
  return [doc.ownerId, ...others.map(({ userId }) => userId)];
}

export interface Holding {
  head: Head;
  access: Access;
}

function sharedHeads(db: Db, userIds: string[]) {
  const shares = sharesHeldBy(db, ...userIds)
    .selectAll('documents')
    .select(['shares.id as shareId', 'shares.userId', 'permission', 'approval', 'followed'])
    .select(['name', 'email', 'role']);
  const written = commentsHeldBy(db, ...userIds)
    .selectAll('documents')
    .select(['planId as shareId', 'readers.userId'])
    .select([sql.lit('read' as const).as('permission'), sql.lit('NO_NEED' as const).as('approval')])
    .select([sql.lit<number>(0).as('followed'), 'name', 'email', 'role']);
  return db.selectFrom(shares.unionAll(written).as('held')).selectAll().orderBy('id');
}

const readSharedHeads = gatheredBy('userId', (db, ids) => sharedHeads(db, ids).execute());

/** What others share with the user or write to her, without its content: all of it, or just this document. */
export async function sharedHoldingsOf(db: Db, userId: string, only?: string): Promise<Holding[]> {
  const rows = await (only === undefined
    ? readSharedHeads(db, userId)
    : sharedHeads(db, [userId]).where('id', '=', only).execute());
  return rows.map((head) => {
    const { shareId, approval } = head;
    const owner = personOf(head.ownerId, head);
    const access = { permission: grantedBy(head), shareId, approval, owner };
    return { head, access: head.followed ? { ...access, followed: true } : access };
  });
}

const readOwnHeads = gathered(async (db, asked: { ownerId: string; after: number }[]) => {
  const heads = await db
    .selectFrom('documents')
    .selectAll()
    .where((is) =>
      is.or(
        asked.map(({ ownerId, after }) => is('ownerId', '=', ownerId).and('position', '>', after)),
      ),
    )
    .execute();
  const byOwner = groupBy(heads, ({ ownerId }) => ownerId);
  return asked.map(({ ownerId, after }) =>
    (byOwner.get(ownerId) ?? []).filter(({ position }) => position > after),
  );
});

/** The documents that the user owns or owned and that were written after a position, without their content. */
export async function ownHoldingsOf(db: Db, user: UserRow, after: number): Promise<Holding[]> {
  const owner = personOf(user.id, user);
  const access: Access = { permission: 'owner', shareId: null, approval: 'NO_NEED', owner };
  return (await readOwnHeads(db, { ownerId: user.id, after })).map((head) => ({ head, access }));
}

/** A document that the user may read, or a 404. One in the trash counts as absent. */
export async function readAnyDocument(db: Db, userId: string, id: string): Promise<Doc> {
  const [row] = await readRows(db, [id]);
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
