import { type Purchase, shortenedEnd } from '#domain/billing/term.ts';
import type { UserRow } from '../../auth/users.ts';
import type { Db } from '../../db/schema.ts';
import { selectRedeemed } from './codes/store.ts';
import type { OrderRow } from './orders.ts';

/** Notes that `total` of a locked order has gone back by now. An old or repeated report adds nothing. */
export async function noteRefund(
  tx: Db,
  { id: orderId }: OrderRow,
  total: number,
  now: number,
): Promise<void> {
  const { known } = await tx
    .selectFrom('refunds')
    .select(({ fn }) => fn.max<number | null>('total').as('known'))
    .where('orderId', '=', orderId)
    .executeTakeFirstOrThrow();
  const amount = total - (known ?? 0);
  if (amount <= 0) return;
  await tx.insertInto('refunds').values({ orderId, total, amount, createdAt: now }).execute();
}

async function otherPurchases(tx: Db, order: OrderRow, userId: string): Promise<Purchase[]> {
  const orders = await tx
    .selectFrom('orders')
    .select(['years', 'paidAt'])
    .where((where) => where.and({ userId, status: 'approved' }))
    .where('id', '!=', order.id)
    .execute();
  const codes = await selectRedeemed(tx, userId).execute();
  return [
    ...orders.flatMap(({ years, paidAt }) => (paidAt ? { years, at: paidAt } : [])),
    ...codes.flatMap(({ days, usedAt }) => (days ? { days, at: usedAt } : [])),
  ];
}

export async function takeYearsBack(
  tx: Db,
  order: OrderRow,
  user: UserRow,
  now: number,
): Promise<void> {
  // If the order's years are over, nothing is taken back: any time that she has now came from
  // elsewhere.
  const hasEnded = order.endsAt !== null && order.endsAt <= now;
  if (order.status !== 'approved' || hasEnded || !user.subscriptionEndsAt) return;
  const kept = await otherPurchases(tx, order, user.id);
  const subscriptionEndsAt = shortenedEnd(user.subscriptionEndsAt, order.years, kept, now);
  await tx.updateTable('users').set({ subscriptionEndsAt }).where('id', '=', user.id).execute();
}
