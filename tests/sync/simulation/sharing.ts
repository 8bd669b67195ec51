import { expect } from 'vitest';
import { Refused, Unreachable } from '#client/offline/http.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { descendantsOf } from '#domain/documents/parts.ts';
import { kindNamed } from '#domain/documents/registry.ts';

/** The sharing call that a user might make from this device now, as `[what, path, options]`. */
async function randomShareCall(db, device, others, random) {
  const { userId } = device.account;
  const permission = random.chance(0.75) ? 'update' : 'read';
  const shares = await db
    .selectFrom('shares')
    .innerJoin('documents', 'documents.id', 'documentId')
    .select(['shares.id', 'documentId', 'userId', 'permission', 'approval'])
    .orderBy('shares.id')
    .execute();
  // First, or few stories would last long enough for her to edit what she accepts.
  const offered = shares.find((one) => one.userId === userId && one.approval === 'NEEDS_APPROVAL');
  if (offered) return ['accept', `/${offered.id}/approve`, { method: 'PUT' }];
  const unshared = [...device.state.documents.values()]
    .filter((doc) => doc.access?.permission === 'owner' && kindNamed(doc.kind).sharedAs)
    .filter((doc) => !isBuiltIn(doc))
    .filter((doc) => doc.deletedAt === null && !shares.some((one) => one.documentId === doc.id))
    .sort((a, b) => a.id.localeCompare(b.id));
  const [doc] = unshared;
  if (doc && random.chance(shares.length ? 0.5 : 1)) {
    const entity = { entityName: kindNamed(doc.kind).sharedAs, entityId: doc.id };
    const accessorEmails = others.map(({ email }) => email);
    return ['share', '/bulk', { json: { ...entity, accessorEmails, permission } }];
  }
  const share = random.pick(shares);
  if (!share) return undefined;
  const path = `/${share.id}`;
  if (share.userId === userId) {
    return random.chance(0.15) ? ['leave', path, { method: 'DELETE' }] : undefined;
  }
  if (random.chance(0.35)) return ['revoke', path, { method: 'DELETE' }];
  const other = share.permission === 'read' ? 'update' : 'read';
  return [`set ${other}`, path, { method: 'PUT', json: { permission: other } }];
}

/** Shares, changes a permission, revokes or leaves. Resolves to what it tried, if anything. */
export async function changeSharing(db, device, users, random) {
  const others = users.filter(({ id }) => id !== device.account.userId);
  const call = others.length > 0 && (await randomShareCall(db, device, others, random));
  if (!call) return undefined;
  const [what, path, options] = call;
  await device.api.send(`/api/shared${path}`, options).catch((error) => {
    if (!(error instanceof Unreachable || error instanceof Refused)) throw error;
  });
  return what;
}

/** Every document's head, once for each of its shares. */
export function readHeads(db) {
  return db
    .selectFrom('documents')
    .leftJoin('shares', 'shares.documentId', 'documents.id')
    .leftJoin('comments', 'comments.documentId', 'documents.id')
    .select(['documents.id', 'version', 'ownerId', 'deletedAt', 'userId', 'permission', 'approval'])
    .select(['planId', 'readerId'])
    .execute();
}

/** Every document's version and what this user may do with it, worked out from the tables alone. */
export function rightsOf(heads, user) {
  const planOf = ({ planId }) =>
    heads.find(({ id, deletedAt }) => id === planId && deletedAt === null);
  const readsComment = (comment, plan) =>
    plan.ownerId === user ||
    (plan.ownerId === comment.ownerId &&
      ['', user].includes(comment.readerId) &&
      rightOf(plan) !== 'none');
  const rightOf = (head) => {
    const { id, ownerId, deletedAt } = head;
    if (ownerId === user) return 'owner';
    if (deletedAt === null && planOf(head) && readsComment(head, planOf(head))) return 'read';
    const share = heads.find((row) => row.id === id && row.userId === user);
    if (deletedAt !== null || !share) return 'none';
    return share.approval === 'NEEDS_APPROVAL' ? 'read' : share.permission;
  };
  return new Map(
    heads.map((row) => {
      const { id, version, deletedAt, planId } = row;
      const ownsItsPlan = heads.some((plan) => plan.id === planId && plan.ownerId === user);
      return [id, { version, right: rightOf(row), ownsItsPlan, isDeleted: deletedAt !== null }];
    }),
  );
}

/** One sync changed only what its user may edit, and brought only what she may read. */
export function expectWithinRights(before, after, documents) {
  for (const [id, { version, right, ownsItsPlan, isDeleted }] of before) {
    if (right === 'owner' || right === 'update') continue;
    if (ownsItsPlan && !isDeleted && after.get(id).isDeleted) continue;
    expect(after.get(id).version, `a user with the right "${right}" wrote`).toBe(version);
  }
  for (const { id, access } of documents) {
    expect(access.permission, 'a document came with the wrong access').toBe(after.get(id).right);
  }
}

/** What a user's devices should hold of a document. */
export function expectedView(doc, userId, right) {
  if (right === 'none') return [];
  if (right === 'owner') return [doc];
  const { lists } = kindNamed(doc.kind);
  const hidden = doc.trash
    .filter(({ deletedBy }) => deletedBy !== userId)
    .flatMap(({ part }) => [part, ...descendantsOf(lists, part)].map(({ id }) => id));
  const trash = doc.trash.filter(({ deletedBy }) => deletedBy === userId);
  const conflicts = doc.conflicts.filter(
    ({ partId }) => right === 'update' && !hidden.includes(partId),
  );
  // These stories have one recipient, so a log names no one whom she must not know.
  return [{ ...doc, trash, conflicts }];
}
