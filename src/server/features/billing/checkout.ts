import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { AppError } from '#domain/app-error.ts';
import { stripeAmount } from '#domain/billing/money.ts';
import type { Locale } from '#domain/locale.ts';
import type { Checkout, Payments } from '../../adapters/payments.ts';
import { statusOfRefusal } from '../../adapters/payments.ts';
import type { Caller } from '../../auth/caller.ts';
import type { Services } from '../../services.ts';
import { brandedTranslator } from '../../site-settings.ts';
import { productName } from './emails.ts';
import type { OrderRow } from './orders.ts';

export type Customer = Services & { caller: Caller; locale: Locale; i18n: I18n };

/** Runs a call to the payment service. Its failure is logged, and named to the customer. */
export async function withPayments<T>(
  { payments, log }: Services,
  call: (payments: Payments) => Promise<T>,
): Promise<T> {
  if (!payments) throw new AppError(400, 'noCardPayment', msg`Card payment is not offered here.`);
  return call(payments).catch((err: unknown) => {
    log.error({ err }, 'payment service failed');
    const status = statusOfRefusal(err);
    // 409 and 429 pass with time. Any other 4xx would be the same at each try.
    if (status && status < 500 && status !== 409 && status !== 429) {
      const text = msg`Payment not processed: the payment service refused it. Choose another method, or contact us.`;
      throw new AppError(502, 'paymentRefused', text);
    }
    const text = msg`Payment not processed: the payment service did not answer. Try again shortly.`;
    throw new AppError(502, 'paymentFailed', text);
  });
}

export async function startCheckout(
  context: Customer,
  order: Pick<OrderRow, 'id' | 'years' | 'amount' | 'currency' | 'percent' | 'checkoutId'>,
): Promise<Checkout> {
  const { id: orderId, years, currency, percent } = order;
  const amount = stripeAmount(order);
  if (amount === undefined) {
    throw new AppError(400, 'noCardPayment', msg`A card cannot be charged this exact price.`);
  }
  const { db, caller, locale } = context;
  const i18n = await brandedTranslator(db, locale);
  const product = i18n._(productName(years));
  const title = percent ? i18n._(msg`${product} (${percent}% off)`) : product;
  // Two requests that replace the same lapsed checkout get the same new one, so she cannot pay twice.
  const key = `${orderId} after ${order.checkoutId ?? 'none'}`;
  const request = { orderId, amount, currency, title, email: caller.user.email, locale, key };
  return withPayments(context, (payments) => payments.start(request));
}

/** Closes the payment page of an order that no longer waits. If it is paid anyway, it is honoured. */
export async function closeCheckout(
  { payments, log }: Services,
  { checkoutId }: OrderRow,
): Promise<void> {
  if (!checkoutId) return;
  await payments
    ?.expire(checkoutId)
    .catch((err: unknown) => log.warn({ err }, 'checkout not closed'));
}
