import { monthOf } from '#domain/admin/overview.ts';
import type { UserRow } from '../../auth/users.ts';
import type { Db, Tables } from '../../db/schema.ts';

type Event = Tables['subscriptionCounts']['event'];

/** Adds one to a month's figure in the overview, which leaves Admins out. */
export async function countEvent(db: Db, user: UserRow, event: Event, time: number): Promise<void> {
  if (user.role === 'admin') return;
  await db
    .insertInto('subscriptionCounts')
    .values({ month: monthOf(time), event, count: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['month', 'event'])
        .doUpdateSet(({ eb }) => ({ count: eb('subscriptionCounts.count', '+', 1) })),
    )
    .execute();
}

/** Her end, unless she has had nothing but a trial. */
function subscriberEnd({ subscriptionEndsAt, trialStartedAt }: UserRow): number | null {
  return trialStartedAt === null ? subscriptionEndsAt : null;
}

/** Moves her end later, and counts that. `user` must have been read under her lock. */
export async function extendSubscription(
  tx: Db,
  user: UserRow,
  { end, now, by }: { end: number; now: number; by: 'order' | 'code' | 'admin' },
): Promise<void> {
  await tx
    .updateTable('users')
    .set({ subscriptionEndsAt: end, trialStartedAt: null })
    .where('id', '=', user.id)
    .execute();
  const before = subscriberEnd(user);
  if (before === null) return countEvent(tx, user, 'new', now);
  if (before <= now) await countEvent(tx, user, 'lapsed', before);
  if (before <= now || by !== 'admin') await countEvent(tx, user, 'renewed', now);
}

/** Before an account is deleted, which ends its subscription if that is still running. */
export async function countDeletion(tx: Db, userId: string, now: number): Promise<void> {
  const user = await tx.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirst();
  const end = user ? subscriberEnd(user) : null;
  if (user && end !== null) await countEvent(tx, user, 'lapsed', Math.min(end, now));
}
