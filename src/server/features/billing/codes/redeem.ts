import { msg } from '@lingui/core/macro';
import { AppError } from '#domain/app-error.ts';
import { codeKey, type Redeemed } from '#domain/billing/code.ts';
import { endAfterDays } from '#domain/billing/term.ts';
import { displayDate } from '#domain/calendar-date.ts';
import { readUser } from '../../../auth/users.ts';
import type { Db } from '../../../db/schema.ts';
import { withUserLock } from '../../../db/user-lock.ts';
import { announceAccess } from '../../../documents/pokes.ts';
import type { Services } from '../../../services.ts';
import { extendSubscription } from '../subscription-end.ts';
import { type CodeRow, heldDiscounts, selectCodes, selectRedeemed, statusOf } from './store.ts';

function refuseUnlessOpen(code: CodeRow, now: number): void {
  const date = displayDate(code.until ?? '');
  switch (statusOf(code, now)) {
    case 'revoked':
      throw new AppError(410, 'codeRevoked', msg`This code was cancelled.`);
    case 'expired':
      throw new AppError(410, 'codeExpired', msg`This code has expired. Its last day was ${date}.`);
    case 'used':
      throw new AppError(409, 'codeUsed', msg`This code has already been used.`);
  }
}

async function spend(tx: Db, userId: string, id: string, now: number): Promise<CodeRow> {
  // Alone, since a lock taken through the join would hold the whole batch.
  await tx.selectFrom('codes').select('id').where('id', '=', id).forUpdate().execute();
  const code = await selectCodes(tx).where('codes.id', '=', id).executeTakeFirst();
  if (!code) {
    throw new AppError(404, 'noSuchCode', msg`There is no such code. Check it, and try again.`);
  }
  if (await selectRedeemed(tx, userId).where('codes.id', '=', id).executeTakeFirst()) {
    const isHeld = (await heldDiscounts(tx, userId, now)).some((each) => each.id === id);
    if (isHeld) return code;
    // A discount that ran out before she ordered says that it did.
    if (code.percent) refuseUnlessOpen({ ...code, used: 0 }, now);
    throw new AppError(409, 'codeUsed', msg`You have already used this code.`);
  }
  refuseUnlessOpen(code, now);
  await tx
    .updateTable('codes')
    .set({ used: code.used + 1 })
    .where('id', '=', id)
    .execute();
  await tx.insertInto('codeUses').values({ userId, codeId: id, usedAt: now }).execute();
  return code;
}

/** Takes one of a code's uses. Days start at once, and a discount waits for her next order. */
export async function redeem(services: Services, userId: string, typed: string): Promise<Redeemed> {
  const now = services.now();
  const redeemed = await withUserLock(services.db, userId, async (tx) => {
    const { days, percent } = await spend(tx, userId, codeKey(typed), now);
    if (!days) return { days, percent, endDate: null };
    const user = await readUser(tx, userId);
    const end = endAfterDays(user.subscriptionEndsAt, days, now);
    await extendSubscription(tx, user, { end, now, by: 'code' });
    return { days, percent, endDate: new Date(end).toISOString() };
  });
  await announceAccess(services, [userId]);
  return redeemed;
}
