import { msg } from '@lingui/core/macro';
import { AppError } from '#domain/app-error.ts';
import { comments } from '#domain/clients/comments/kind.ts';
import { builtInId } from '#domain/documents/kind.ts';
import { kinds } from '#domain/documents/registry.ts';
import { plans } from '#domain/plans/kind.ts';
import { hashOf } from '../../../auth/link-tokens.ts';
import { enabledUsers, type UserRow } from '../../../auth/users.ts';
import type { Config } from '../../../config.ts';
import type { Db } from '../../../db/schema.ts';
import { lockUsers } from '../../../db/user-lock.ts';
import { forgetReader } from '../../../documents/comment-index.ts';
import { writeDocuments } from '../../../documents/save.ts';
import type { Services } from '../../../services.ts';
import { unnameOrders } from '../../billing/orders.ts';
import { countDeletion } from '../../billing/subscription-end.ts';
import { findNewOwners, changeOwners } from '../../uploads/change-owner.ts';
import { documentsWrittenBy, unname } from './unname.ts';

/** The kinds that other people's devices may hold. */
const shareable = [...kinds.filter(({ sharedAs }) => sharedAs), comments].map(({ name }) => name);

async function checkNotLastAdmin(tx: Db, user: UserRow, config: Config): Promise<void> {
  if (user.role !== 'admin') return;
  // All Admins are locked, so that two who delete their accounts at once cannot each see the other
  // as remaining. They are locked in a fixed order and before the user's own lock, to avoid a
  // deadlock.
  const admins = await enabledUsers(tx, config)
    .select('id')
    .where('role', '=', 'admin')
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  if (admins.length > 1) return;
  throw new AppError(409, 'lastAdmin', msg`The only Admin’s account cannot be deleted.`);
}

/**
 * Locks her documents, those in `written`, and those that she may have written in since. The order
 * is fixed, so that two people who share with each other can delete their accounts at once.
 * Resolves to the ids of other people's documents.
 */
async function lockDocuments(tx: Db, userId: string, written: string[]): Promise<string[]> {
  const concerned = await tx
    .selectFrom('documents')
    .select('id')
    .where('ownerId', '=', userId)
    .union(tx.selectFrom('shares').select('documentId as id').where('userId', '=', userId))
    .execute();
  const ids = [...written, ...concerned.map(({ id }) => id)];
  if (!ids.length) return [];
  const locked = await tx
    .selectFrom('documents')
    .select(['id', 'ownerId'])
    .where('id', 'in', ids)
    .orderBy('id')
    .forUpdate()
    .execute();
  return locked.filter(({ ownerId }) => ownerId !== userId).map(({ id }) => id);
}

/** Those who have something of hers, and the owners of what she has or has commented on. */
async function contactsOf(tx: Db, userId: string): Promise<string[]> {
  const own = tx.selectFrom('documents').select('documents.id').where('ownerId', '=', userId);
  const held = tx
    .selectFrom('shares')
    .select('documentId')
    .where('userId', '=', userId)
    .union(tx.selectFrom('copies').select('documentId').where('userId', '=', userId))
    .union(tx.selectFrom('comments').select('planId as documentId').where('documentId', 'in', own));
  const rows = await tx
    .selectFrom('shares')
    .select('userId')
    .where('documentId', 'in', own)
    .union(tx.selectFrom('copies').select('userId').where('documentId', 'in', own))
    .union(tx.selectFrom('documents').select('ownerId as userId').where('id', 'in', held))
    .execute();
  return rows.map((row) => row.userId).filter((id) => id !== userId);
}

/** Those of these accounts whose deletion this server has recorded: sync rule 12. */
export async function erasedAmong(db: Db, userIds: string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('erasedAccounts')
    .select('idHash')
    .where('idHash', 'in', userIds.map(hashOf))
    .execute();
  return userIds.filter((id) => rows.some(({ idHash }) => idHash === hashOf(id)));
}

/** Removes a user and all that is hers. Most of it follows her row by foreign key. */
export async function eraseAccount(services: Services, user: UserRow): Promise<void> {
  const { db, config, files, pokes, log, now } = services;
  // These two search every document, which is too long for the transaction to hold its locks.
  const since = now();
  const newOwners = await findNewOwners(db, user.id);
  const written = await documentsWrittenBy(db, user.id);
  const { readers, unnamedFor, uploads } = await writeDocuments(services, async (tx, save) => {
    await checkNotLastAdmin(tx, user, config);
    await lockUsers(tx, [user.id], 'wait');
    const own = tx.selectFrom('documents').select('documents.id').where('ownerId', '=', user.id);
    const others = await lockDocuments(tx, user.id, written);
    const readers = await contactsOf(tx, user.id);
    await tx
      .insertInto('erasedDocuments')
      .columns(['id'])
      // Her inbox was never shared, and its id holds her own.
      .expression(own.where('kind', 'in', shareable).where('id', '!=', builtInId(plans, user.id)))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await tx.deleteFrom('documentIds').where('documentId', 'in', own).execute();
    await tx
      .insertInto('erasedAccounts')
      .values({ idHash: hashOf(user.id) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await changeOwners(tx, newOwners);
    // A recipient's duplicate may have arrived during the search.
    await changeOwners(tx, await findNewOwners(tx, user.id, { ownerIds: readers, since }));
    const uploads = await tx
      .deleteFrom('uploads')
      .where('ownerId', '=', user.id)
      .returning('file')
      .execute();
    await forgetReader(tx, user.id);
    await unnameOrders(tx, user.id);
    await countDeletion(tx, user.id, now());
    await tx.deleteFrom('users').where('id', '=', user.id).execute();
    return { readers, unnamedFor: await unname(tx, save, others, user.id), uploads };
  });
  await pokes.send([...new Set([user.id, ...readers, ...unnamedFor])]);
  await pokes.send(readers, undefined, 'account');
  for (const { file } of uploads) {
    await files.remove(file).catch((err: unknown) => log.error({ err, file }, 'file not removed'));
  }
}
