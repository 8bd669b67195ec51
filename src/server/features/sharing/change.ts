import { msg } from '@lingui/core/macro';
import { forbidden, AppError } from '#domain/app-error.ts';
import type { SharePermission } from '#domain/sharing/share.ts';
import type { Db } from '../../db/schema.ts';
import { allowedPermission } from './grant.ts';
import { type Head, lockGiven } from './locks.ts';
import type { ShareRow } from './tables.ts';

export interface Changed {
  row: ShareRow;
  head: Head;
}

export function noLongerOffered(): AppError {
  return new AppError(410, 'noLongerOffered', msg`This was declined or withdrawn.`);
}

/** `decide` gives the fields to set, or null to remove the share. */
function changeShare(
  db: Db,
  userId: string,
  id: string,
  decide: (share: Changed) => Partial<ShareRow> | null,
): Promise<Changed> {
  return db.transaction().execute(async (tx) => {
    const read = tx.selectFrom('shares').selectAll().where('id', '=', id);
    const { row, head } = await lockGiven(tx, userId, () => read.executeTakeFirst());
    const changes = decide({ row, head });
    if (changes) await tx.updateTable('shares').set(changes).where('id', '=', id).execute();
    else await tx.deleteFrom('shares').where('id', '=', id).execute();
    return { row: { ...row, ...changes }, head };
  });
}

export function setPermission(
  db: Db,
  userId: string,
  id: string,
  asked: SharePermission,
): Promise<Changed> {
  return changeShare(db, userId, id, ({ head }) => {
    if (head.ownerId !== userId) throw forbidden();
    return { permission: allowedPermission(head, asked) };
  });
}

export function approveShare(db: Db, userId: string, id: string): Promise<Changed> {
  return changeShare(db, userId, id, ({ row, head }) => {
    if (row.userId !== userId) throw forbidden();
    if (row.approval === 'REJECTED' || head.deletedAt !== null) throw noLongerOffered();
    return { approval: row.approval === 'NO_NEED' ? 'NO_NEED' : 'APPROVED', seen: 1 };
  });
}

/** Either side may: the recipient declines, the owner withdraws. */
export function rejectShare(db: Db, userId: string, id: string): Promise<Changed> {
  return changeShare(db, userId, id, () => ({ approval: 'REJECTED' }));
}

export function removeShare(db: Db, userId: string, id: string): Promise<Changed> {
  return changeShare(db, userId, id, () => null);
}
