import { extendedEnd } from '#domain/billing/term.ts';
import { readUser, type UserRow } from '../../auth/users.ts';
import type { Db } from '../../db/schema.ts';
import { lockUsers } from '../../db/user-lock.ts';
import { type Email, queueEmail } from '../../mail/email.ts';
import type { Services } from '../../services.ts';
import { closeCheckout } from './checkout.ts';
import { receiptEmail, refundedEmail, rejectedEmail } from './emails.ts';
import { announceOrder, mailAdmins } from './order-notices.ts';
import { isProofUnchecked, type OrderRow } from './orders.ts';
import { noteRefund, takeYearsBack } from './refunds.ts';
import { extendSubscription } from './subscription-end.ts';

interface Decided {
  order: OrderRow;
  /** Undefined once her account is deleted. */
  user: UserRow | undefined;
}

/**
 * Changes an order, and queues its customer's mail in the same step, so that she gets it once.
 * `decide` gets both as they are under their locks, and returns undefined to leave them alone.
 */
async function decideOrder(
  services: Services,
  { id, userId }: OrderRow,
  decide: (
    held: Decided,
    tx: Db,
  ) => Promise<{ changes: Partial<OrderRow>; email?: Email } | undefined>,
): Promise<Decided | undefined> {
  const done = await services.db.transaction().execute(async (tx) => {
    if (userId) await lockUsers(tx, [userId], 'wait');
    const order = await tx
      .selectFrom('orders')
      .selectAll()
      .where('id', '=', id)
      .forUpdate()
      .executeTakeFirst();
    if (!order) return undefined;
    const user = order.userId ? await readUser(tx, order.userId) : undefined;
    const { changes, email } = (await decide({ order, user }, tx)) ?? {};
    if (!changes) return undefined;
    await tx.updateTable('orders').set(changes).where('id', '=', id).execute();
    if (user && email) await queueEmail({ ...services, db: tx }, user, email);
    return { order: { ...order, ...changes }, user };
  });
  if (!done) return undefined;
  await announceOrder(services, done.order.userId);
  await services.mailer.flush();
  return done;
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
  const now = services.now();
  const done = await decideOrder(services, row, async ({ order, user }, tx) => {
    if (order.paidAt !== null || ('decidedBy' in by && order.status !== 'pending'))
      return undefined;
    const end = extendedEnd(user?.subscriptionEndsAt ?? null, order.years, now);
    if (user) await extendSubscription(tx, user, { end, now, by: 'order' });
    const decision = { status: 'approved', reason: null, decidedBy: null, decidedAt: now } as const;
    return {
      changes: { ...decision, paidAt: now, endsAt: end, checkoutOpen: 0, ...by },
      email: receiptEmail(order, now, end),
    };
  });
  if (done?.user) {
    // Changes that waited for the renewal can go now.
    await services.pokes.send([done.user.id]);
    if (isProofUnchecked(done.order)) await mailAdmins(services, done.user.email);
  }
  return done?.order;
}

export async function acceptProof(
  services: Services,
  row: OrderRow,
  decidedBy: string,
): Promise<OrderRow | undefined> {
  const done = await decideOrder(services, row, async ({ order }) =>
    isProofUnchecked(order) ? { changes: { decidedBy } } : undefined,
  );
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
  const email = rejection && rejectedEmail(rejection.reason);
  const done = await decideOrder(services, row, async ({ order }) =>
    order.status === 'pending'
      ? { changes: { status, ...rejection, decidedAt: services.now() }, email }
      : undefined,
  );
  if (done) await closeCheckout(services, done.order);
  return done?.order;
}

/** Takes an order's years back, at most once, because its payment went back. */
export async function reverseOrder(
  services: Services,
  row: OrderRow,
  paymentId: string,
  rejection?: Rejection,
): Promise<OrderRow | undefined> {
  const now = services.now();
  const done = await decideOrder(services, row, async ({ order, user }, tx) => {
    // Stripe's report of an Admin's own refund can come first, and her reason must still be told.
    if (order.status === 'refunded' && (!rejection || order.reason)) return undefined;
    await noteRefund(tx, order, order.amount, now);
    if (user) await takeYearsBack(tx, order, user, now);
    // A refund can also be reported before its payment. Setting `paidAt` stops that later report
    // from approving the order.
    const paid = { paymentId, paidAt: order.paidAt ?? now, checkoutOpen: 0 };
    return {
      changes: { status: 'refunded', decidedAt: now, ...paid, ...rejection },
      email: refundedEmail(rejection?.reason),
    };
  });
  return done?.order;
}

/** Enters a partial refund in the books. The order and its years stay. */
export async function refundPart(services: Services, row: OrderRow, total: number): Promise<void> {
  await decideOrder(services, row, async ({ order }, tx) => {
    await noteRefund(tx, order, total, services.now());
    return undefined;
  });
}
