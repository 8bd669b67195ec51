import { extendedEnd } from '#domain/subscription/term.ts';
import type { OrderStatus } from '#domain/subscription/order.ts';
import type { Db } from '../../db/schema.ts';
import { withUserLock } from '../../db/user-lock.ts';
import { sendLetter } from '../../mail/letter.ts';
import type { Services } from '../../services.ts';
import { readUser, type UserRow } from '../accounts/users.ts';
import { closeCheckout } from './checkout.ts';
import { approvedLetter, rejectedLetter } from './letters.ts';
import type { OrderRow } from './orders.ts';

export function readAdmins({ db, config }: Services): Promise<UserRow[]> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('role', '=', 'admin')
    .where('demo', '<=', config.demo ? 1 : 0)
    .execute();
}

/** The customer's open apps move on, and so do the Admins' queues. */
export async function announceOrder(services: Services, userId: string): Promise<void> {
  const admins = await readAdmins(services);
  await services.pokes.send([userId, ...admins.map(({ id }) => id)], undefined, 'account');
}

/** Undefined if the order's status was not among `from`. */
function moveOrder(
  db: Db,
  id: string,
  from: OrderStatus[],
  changes: Partial<OrderRow>,
): Promise<OrderRow | undefined> {
  return db
    .updateTable('orders')
    .set(changes)
    .where('id', '=', id)
    .where('status', 'in', from)
    .returningAll()
    .executeTakeFirst();
}

/** Adds the order's years to the subscription, at most once. */
export async function approveOrder(
  services: Services,
  { id, userId }: OrderRow,
  from: OrderStatus[],
  decidedBy: string | null,
): Promise<OrderRow | undefined> {
  const { db, now, pokes } = services;
  const done = await withUserLock(db, userId, async (tx) => {
    const decision = { status: 'approved', reason: null, decidedBy, decidedAt: now() } as const;
    const order = await moveOrder(tx, id, from, decision);
    if (!order) return undefined;
    const user = await readUser(tx, userId);
    const end = extendedEnd(user.subscriptionEndsAt, order.years, now());
    await tx
      .updateTable('users')
      .set({ subscriptionEndsAt: end })
      .where('id', '=', userId)
      .execute();
    return { order, user, end };
  });
  if (!done) return undefined;
  await announceOrder(services, userId);
  // Changes that waited for the renewal can go now.
  await pokes.send([userId]);
  await sendLetter(services, done.user, approvedLetter(done.end));
  return done.order;
}

/** Rejects a pending order, with an Admin's reason, or withdraws it for its customer. */
export async function endOrder(
  services: Services,
  { id, userId }: OrderRow,
  rejection?: { reason: string; decidedBy: string },
): Promise<OrderRow | undefined> {
  const { db, now } = services;
  const status = rejection ? 'rejected' : 'cancelled';
  const order = await moveOrder(db, id, ['pending'], { status, ...rejection, decidedAt: now() });
  if (!order) return undefined;
  await announceOrder(services, userId);
  if (rejection)
    await sendLetter(services, await readUser(db, userId), rejectedLetter(rejection.reason));
  await closeCheckout(services, order);
  return order;
}
