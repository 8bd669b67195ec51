import { type Payments, statusOfRefusal } from '../../adapters/payments.ts';
import type { Db } from '../../db/schema.ts';
import { repeat } from '../../repeat.ts';
import type { Services } from '../../services.ts';
import { countPayment, countReversal } from './card-payments.ts';
import type { OrderRow } from './orders.ts';

const CHECKOUTS_EVERY_MS = 5 * 60_000;
const REVERSALS_EVERY_MS = 60 * 60_000;

type OpenOrder = OrderRow & { checkoutId: string };

/** The orders that may have been paid without our knowing, newest first. */
export function readOpenOrders(db: Db): Promise<OpenOrder[]> {
  return db
    .selectFrom('orders')
    .selectAll()
    .where('checkoutOpen', '=', 1)
    .where('checkoutId', 'is not', null)
    .$narrowType<{ checkoutId: string }>()
    .orderBy('createdAt', 'desc')
    .execute();
}

async function checkOrder(services: Services, payments: Payments, order: OpenOrder): Promise<void> {
  const { db } = services;
  const { id, checkoutId } = order;
  let checkout = await payments.read(checkoutId).catch((error: unknown) => {
    // Stripe knows no checkout that was made under a test key, or another account's.
    if (statusOfRefusal(error) !== 404) throw error;
  });
  if (checkout?.status === 'open' && order.status !== 'pending') {
    checkout = await payments.expire(checkoutId);
  }
  if (checkout?.payment) return countPayment(services, checkout.payment);
  if (checkout && checkout.status !== 'expired') return;
  // By the checkout's id as well, since she may just have been given a new one.
  await db
    .updateTable('orders')
    .set({ checkoutOpen: 0 })
    .where((where) => where.and({ id, checkoutId }))
    .execute();
  await db
    .deleteFrom('orders')
    .where('id', '=', id)
    .where('userId', 'is', null)
    .where('paidAt', 'is', null)
    .execute();
}

/** Finds the payments whose webhook never came. It is safe to run on several instances at once. */
export async function findPayments(services: Services, signal?: AbortSignal): Promise<void> {
  const { db, payments, log } = services;
  if (!payments) return;
  for (const order of await readOpenOrders(db)) {
    if (signal?.aborted) return;
    await checkOrder(services, payments, order).catch((err: unknown) =>
      log.warn({ err, orderId: order.id }, 'checkout not checked'),
    );
  }
}

/** Finds the refunds and lost disputes whose webhook never came. */
export async function findReversals(services: Services, signal?: AbortSignal): Promise<void> {
  for await (const reversal of services.payments?.recentReversals() ?? []) {
    if (signal?.aborted) return;
    await countReversal(services, reversal);
  }
}

/** Runs both now and then regularly. Each returned function stops one of them. */
export function scheduleReconciling(services: Services): (() => Promise<void>)[] {
  const report = (err: unknown): void => services.log.error({ err }, 'payments not checked');
  return [
    repeat(CHECKOUTS_EVERY_MS, (signal) => findPayments(services, signal).catch(report)),
    repeat(REVERSALS_EVERY_MS, (signal) => findReversals(services, signal).catch(report)),
  ];
}
