import { msg } from '@lingui/core/macro';
import { AppError } from '#domain/app-error.ts';
import { endAfterDays } from '#domain/billing/term.ts';
import { hashOf } from '../../auth/link-tokens.ts';
import { readUser, type UserRow } from '../../auth/users.ts';
import type { Db } from '../../db/schema.ts';
import { withUserLock } from '../../db/user-lock.ts';
import { announceAccess } from '../../documents/pokes.ts';
import type { Services } from '../../services.ts';
import { readSettings } from '../../site-settings.ts';
import { countEvent } from './subscription-end.ts';

/** The days of the trial that she can start, or null. */
export async function trialOffered(db: Db, user: UserRow): Promise<number | null> {
  if (user.subscriptionEndsAt !== null || user.role === 'admin') return null;
  const { trialDays } = await readSettings(db);
  if (!trialDays) return null;
  const earlier = db.selectFrom('trials').selectAll().where('emailHash', '=', hashOf(user.email));
  return (await earlier.executeTakeFirst()) ? null : trialDays;
}

/** Resolves to its end. */
export async function startTrial(services: Services, userId: string): Promise<number> {
  const now = services.now();
  const end = await withUserLock(services.db, userId, async (tx) => {
    const user = await readUser(tx, userId);
    const days = await trialOffered(tx, user);
    if (!days) {
      throw new AppError(409, 'noTrial', msg`There is no free trial for this account.`);
    }
    await tx
      .insertInto('trials')
      .values({ emailHash: hashOf(user.email) })
      .execute();
    const trial = { subscriptionEndsAt: endAfterDays(null, days, now), trialStartedAt: now };
    await tx.updateTable('users').set(trial).where('id', '=', userId).execute();
    await countEvent(tx, user, 'trials', now);
    return trial.subscriptionEndsAt;
  });
  await announceAccess(services, [userId]);
  return end;
}
