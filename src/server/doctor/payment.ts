import { openPayments, type Payments, statusOfRefusal } from '../adapters/payments.ts';
import type { Config } from '../config.ts';
import { chunks } from '../db/chunks.ts';
import { paysFor } from '../features/billing/card-payments.ts';
import { readOpenOrders } from '../features/billing/reconcile.ts';
import { reasonOf } from '../startup-error.ts';
import { ifCurrent } from './database.ts';
import { advice, fault, type Finding, type Findings, ok } from './finding.ts';

/** Asks for a checkout that does not exist: only a good key is answered "not found". */
async function tryKey(payments: Payments): Promise<Finding> {
  const error: unknown = await payments.read('cs_doctor').catch((refusal: unknown) => refusal);
  const status = statusOfRefusal(error);
  if (status === 404) return ok('Stripe accepts the key.');
  // Stripe's own message would repeat part of the key.
  if (status) return fault(`Stripe answered ${status}. Check STRIPE_SECRET_KEY.`);
  return fault(
    `Stripe cannot be reached (${reasonOf(error)}). Check the network and STRIPE_API_URL.`,
  );
}

async function* checkOpenOrders(config: Config, payments: Payments): Findings {
  const orders = (await ifCurrent(config, readOpenOrders)) ?? [];
  for (const some of chunks(orders, 10)) {
    const asked = some.map(async (order) => {
      const checkout = await payments.read(order.checkoutId).catch(() => undefined);
      return { order, payment: checkout?.payment };
    });
    for (const { order, payment } of await Promise.all(asked)) {
      if (!payment) continue;
      yield fault(
        paysFor(payment, order)
          ? `Order ${order.id} is paid and not yet approved. A running server approves it within five minutes. Check the webhook in Stripe.`
          : `Order ${order.id} was paid with another amount than its own. Refund ${payment.paymentId} in Stripe.`,
      );
    }
  }
}

export async function* checkPayment(config: Config): Findings {
  const payments = await openPayments(config);
  const key = payments
    ? await tryKey(payments)
    : advice(
        'Cards are not offered. To offer them, set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.',
      );
  yield key;
  if (payments && key.level === 'ok') yield* checkOpenOrders(config, payments);
  if (config.STRIPE_SECRET_KEY?.includes('_test_')) {
    yield advice('STRIPE_SECRET_KEY is a test key: anyone can subscribe with a test card.');
  }
  if (payments && !config.STRIPE_WEBHOOK_SECRET?.startsWith('whsec_')) {
    yield fault(
      'STRIPE_WEBHOOK_SECRET must be the signing secret of the webhook, which starts with whsec_.',
    );
  }
  const lacksBank = await ifCurrent(config, async (db) => {
    const query = db.selectFrom('settings').select('value').where('name', '=', 'bankInstructions');
    const row = await query.executeTakeFirst();
    return !row || Object.values(JSON.parse(row.value)).includes('');
  });
  if (lacksBank) yield advice('Write the bank instructions in both languages, under Admin.');
}
