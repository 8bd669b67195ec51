import { extendedEnd, shortenedEnd } from '#domain/billing/term.ts';
import { readUser, type UserRow } from '../../auth/users.ts';
import type { Db } from '../../db/schema.ts';
import { lockUsers } from '../../db/user-lock.ts';
import { sendEmail } from '../../mail/email.ts';
import type { Services } from '../../services.ts';
import { closeCheckout } from './checkout.ts';
import { approvedEmail, newOrderEmail, refundedEmail, rejectedEmail } from './emails.ts';
import { isProofUnchecked, type OrderRow } from './orders.ts';

export function readAdmins({ db, config }: Services): Promise<UserRow[]> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('role', '=', 'admin')
    .where('demo', '<=', config.demo ? 1 : 0)
    .execute();
}

/** The customer's open apps move on, and so do the Admins' queues. */
export async function announceOrder(services: Services, userId: string | null): Promise<void> {
  const admins = (await readAdmins(services)).map(({ id }) => id);
  await services.pokes.send(userId ? [userId, ...admins] : admins, undefined, 'account');
}

export async function callAdmins(services: Services, customerEmail: string): Promise<void> {
  for (const admin of await readAdmins(services)) {
    await sendEmail(services, admin, newOrderEmail(customerEmail));
  }
}

interface Decided {
  order: OrderRow;
  /** Undefined once her account is deleted. */
  user: UserRow | undefined;
}

/**
 * Changes an order and its customer's end date together. `decide` gets both as they are under
 * their locks, and returns undefined to leave them alone.
 */
function decideOrder(
  db: Db,
  { id, userId }: OrderRow,
  decide: (
    held: Decided,
    tx: Db,
  ) => Promise<{ changes: Partial<OrderRow>; end?: number } | undefined>,
): Promise<Decided | undefined> {
  return db.transaction().execute(async (tx) => {
    if (userId) await lockUsers(tx, [userId], 'wait');
    const order = await tx
      .selectFrom('orders')
      .selectAll()
      .where('id', '=', id)
      .forUpdate()
      .executeTakeFirst();
    if (!order) return undefined;
    const user = order.userId ? await readUser(tx, order.userId) : undefined;
    const { changes, end } = (await decide({ order, user }, tx)) ?? {};
    if (!changes) return undefined;
    await tx.updateTable('orders').set(changes).where('id', '=', id).execute();
    if (user && end !== undefined) {
      await tx
        .updateTable('users')
        .set({ subscriptionEndsAt: end })
        .where('id', '=', user.id)
        .execute();
    }
    return { order: { ...order, ...changes }, user };
  });
}

/**
 * Adds the order's years to the subscription, at most once. An Admin approves a pending order. A
 * payment also counts for one that was given up meanwhile, since the money has been taken.
 */
export async function approveOrder(
  services: Services,
  row: OrderRow,
  by: { decidedBy: string } | { paymentId: string | null },
): Promise<OrderRow | undefined> {
  const { db, pokes } = services;
  const now = services.now();
  const done = await decideOrder(db, row, async ({ order, user }) => {
    if (order.paidAt !== null || ('decidedBy' in by && order.status !== 'pending'))
      return undefined;
    const end = extendedEnd(user?.subscriptionEndsAt ?? null, order.years, now);
    const decision = { status: 'approved', reason: null, decidedBy: null, decidedAt: now } as const;
    return { changes: { ...decision, paidAt: now, endsAt: end, checkoutOpen: 0, ...by }, end };
  });
  if (!done) return undefined;
  const { order, user } = done;
  await announceOrder(services, order.userId);
  if (user && order.endsAt) {
    // Changes that waited for the renewal can go now.
    await pokes.send([user.id]);
    await sendEmail(services, user, approvedEmail(order.endsAt));
    if (isProofUnchecked(order)) await callAdmins(services, user.email);
  }
  return order;
}

export async function acceptProof(
  services: Services,
  row: OrderRow,
  decidedBy: string,
): Promise<OrderRow | undefined> {
  const done = await decideOrder(services.db, row, async ({ order }) =>
    isProofUnchecked(order) ? { changes: { decidedBy } } : undefined,
  );
  if (done) await announceOrder(services, null);
  return done?.order;
}

export interface Rejection {
  reason: string;
  decidedBy: string;
}

/** Rejects a pending order, with an Admin's reason, or withdraws it for its customer. */
export async function endOrder(
  services: Services,
  row: OrderRow,
  rejection?: Rejection,
): Promise<OrderRow | undefined> {
  const status = rejection ? 'rejected' : 'cancelled';
  const done = await decideOrder(services.db, row, async ({ order }) =>
    order.status === 'pending'
      ? { changes: { status, ...rejection, decidedAt: services.now() } }
      : undefined,
  );
  if (!done) return undefined;
  const { order, user } = done;
  await announceOrder(services, order.userId);
  if (user && rejection) await sendEmail(services, user, rejectedEmail(rejection.reason));
  await closeCheckout(services, order);
  return order;
}

async function endWithout(
  tx: Db,
  { order, user }: Decided,
  now: number,
): Promise<number | undefined> {
  // If the order's years are over, nothing is taken back: any time that she has now came from
  // another order.
  const hasEnded = order.endsAt !== null && order.endsAt <= now;
  if (order.status !== 'approved' || hasEnded || !user?.subscriptionEndsAt) return undefined;
  const others = await tx
    .selectFrom('orders')
    .select(['years', 'paidAt'])
    .where((where) => where.and({ userId: user.id, status: 'approved' }))
    .where('id', '!=', order.id)
    .execute();
  const kept = others.map(({ years, paidAt }) => ({ years, approvedAt: paidAt ?? now }));
  return shortenedEnd(user.subscriptionEndsAt, order.years, kept, now);
}

/** Takes an order's years back, at most once, because its payment went back. */
export async function reverseOrder(
  services: Services,
  row: OrderRow,
  paymentId: string,
  rejection?: Rejection,
): Promise<OrderRow | undefined> {
  const now = services.now();
  const done = await decideOrder(services.db, row, async (held, tx) => {
    const { status, paidAt } = held.order;
    // Stripe's report of an Admin's own refund can come first, and her reason must still be told.
    if (status === 'refunded' && (!rejection || held.order.reason)) return undefined;
    // A refund can also be reported before its payment. Setting `paidAt` stops that later report
    // from approving the order.
    const paid = { paymentId, paidAt: paidAt ?? now, checkoutOpen: 0 };
    return {
      changes: { status: 'refunded', decidedAt: now, ...paid, ...rejection },
      end: await endWithout(tx, held, now),
    };
  });
  if (!done) return undefined;
  await announceOrder(services, done.order.userId);
  if (done.user) await sendEmail(services, done.user, refundedEmail(rejection?.reason));
  return done.order;
}
