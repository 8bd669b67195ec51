import { msg } from '@lingui/core/macro';
import { asAppError, AppError } from '#domain/app-error.ts';
import { stripeAmount } from '#domain/billing/money.ts';
import type { Checkout, Payment, Reversal } from '../../adapters/payments.ts';
import type { Services } from '../../services.ts';
import { withPayments } from './checkout.ts';
import { approveOrder, endOrder, refundPart, type Rejection, reverseOrder } from './decisions.ts';
import { findOrder, latestOrder, type OrderRow } from './orders.ts';

export function paysFor(payment: Payment, order: OrderRow): boolean {
  const isAmount = payment.amount === stripeAmount(order) && payment.currency === order.currency;
  return order.paymentMethod === 'card' && isAmount;
}

/** Approves the order that was paid, whether a webhook said so or Stripe was asked. */
export async function countPayment(services: Services, payment: Payment): Promise<void> {
  const { db, log } = services;
  const order = await findOrder(db, payment.orderId);
  if (!order) return;
  if (!paysFor(payment, order)) return log.error(payment, 'a payment does not match its order');
  const approved = await approveOrder(services, order, { paymentId: payment.paymentId });
  // A card order that she made in its place must not be paid as well.
  const latest = approved?.userId ? await latestOrder(db, approved.userId) : undefined;
  if (latest?.checkoutId) await endOrder(services, latest);
}

export async function countReversal(
  services: Services,
  { paymentId, part }: Reversal,
): Promise<void> {
  const { db, payments } = services;
  let order = await db
    .selectFrom('orders')
    .selectAll()
    .where('paymentId', '=', paymentId)
    .executeTakeFirst();
  if (!order) {
    // The payment's own report may be late, or from before its id was stored.
    const orderId = await payments?.orderIdOf(paymentId);
    order = orderId ? await findOrder(db, orderId) : undefined;
  }
  if (!order?.checkoutId) return;
  if (part === undefined) return void (await reverseOrder(services, order, paymentId));
  const charged = stripeAmount(order) ?? order.amount;
  await refundPart(services, order, Math.round((part / charged) * order.amount));
}

/** Asks Stripe about a checkout, and approves its order if it is paid. */
export async function settleCheckout(services: Services, checkoutId: string): Promise<Checkout> {
  const checkout = await withPayments(services, (payments) => payments.read(checkoutId));
  if (checkout.payment) await countPayment(services, checkout.payment);
  return checkout;
}

export function alreadyPaid(): AppError {
  return new AppError(
    409,
    'alreadyPaid',
    msg`This order has been paid. There is nothing more to do.`,
  );
}

/**
 * Before an order is replaced or withdrawn, approves it if it is paid, so that she does not pay
 * twice. While Stripe is down she may still choose another method.
 */
export async function refuseIfPaid(services: Services, order: OrderRow | undefined): Promise<void> {
  if (!order?.checkoutOpen || !order.checkoutId) return;
  const checkout = await settleCheckout(services, order.checkoutId).catch(asAppError);
  if (checkout instanceof AppError || checkout.status !== 'complete') return;
  // A payment of another amount approves nothing, and must not hold the order for good.
  if (!checkout.payment || paysFor(checkout.payment, order)) throw alreadyPaid();
}

/** Returns a card order's payment, and takes its years back. */
export async function refundOrder(
  services: Services,
  order: OrderRow,
  rejection: Rejection,
): Promise<OrderRow | undefined> {
  const { checkoutId } = order;
  const paymentId = await withPayments(services, async (payments) => {
    const id =
      order.paymentId ?? (checkoutId && (await payments.read(checkoutId)).payment?.paymentId);
    if (!id) throw new Error(`Order ${order.id} has no payment.`);
    await payments.refund(id);
    return id;
  });
  return reverseOrder(services, order, paymentId, rejection);
}
