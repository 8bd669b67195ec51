import type Stripe from 'stripe';
import type { Locale } from '#domain/locale.ts';
import type { Config } from '../config.ts';

export interface CheckoutRequest {
  orderId: string;
  /** In Stripe's unit. */
  amount: number;
  currency: string;
  title: string;
  email: string;
  locale: Locale;
  /** The same key gives the same checkout. */
  key: string;
}

export interface Payment {
  is: 'payment';
  orderId: string;
  paymentId: string | null;
  /** In Stripe's unit. */
  amount: number | null;
  currency: string | undefined;
}

/** A payment that went back, by a refund or a lost dispute. */
export interface Reversal {
  is: 'reversal';
  paymentId: string;
  /** Set unless it went back whole: all that has been refunded so far, in Stripe's unit. */
  part?: number;
}

export interface Checkout {
  id: string;
  status: 'open' | 'complete' | 'expired';
  url: string | null;
  /** Set once it is paid. */
  payment: Payment | undefined;
}

/** Card payment, through Stripe Checkout. */
export interface Payments {
  start(request: CheckoutRequest): Promise<Checkout>;
  read(checkoutId: string): Promise<Checkout>;
  expire(checkoutId: string): Promise<Checkout>;
  /** The order that a payment was for, if it came through a checkout. */
  orderIdOf(paymentId: string): Promise<string | undefined>;
  /** Gives back all that is left of a payment. */
  refund(paymentId: string): Promise<void>;
  /** Those of the last 30 days, which is as far back as Stripe tells. */
  recentReversals(): AsyncIterable<Reversal>;
  /** What a webhook reports, if it concerns us. It rejects for a bad signature. */
  readWebhook(body: Buffer, signature: string): Promise<Payment | Reversal | undefined>;
}

/** The HTTP status with which Stripe refused a call, if it answered. */
export function statusOfRefusal(error: unknown): number | undefined {
  const status = error instanceof Error && 'statusCode' in error && error.statusCode;
  return typeof status === 'number' ? status : undefined;
}

function paymentIdOf({
  payment_intent: intent,
}: Pick<Stripe.Charge, 'payment_intent'>): string | null {
  return typeof intent === 'string' ? intent : (intent?.id ?? null);
}

function paymentOf(session: Stripe.Checkout.Session): Payment | undefined {
  if (session.payment_status !== 'paid' || !session.client_reference_id) return undefined;
  return {
    is: 'payment',
    orderId: session.client_reference_id,
    paymentId: paymentIdOf(session),
    amount: session.amount_total,
    currency: session.currency?.toUpperCase(),
  };
}

function reversalOf(event: Stripe.Event): Reversal | undefined {
  const isRefund = event.type === 'charge.refunded';
  const isLost = event.type === 'charge.dispute.closed' && event.data.object.status === 'lost';
  const paymentId = (isRefund || isLost) && paymentIdOf(event.data.object);
  if (!paymentId) return undefined;
  // A partial refund sends the same event, with `refunded` false.
  if (!isRefund || event.data.object.refunded) return { is: 'reversal', paymentId };
  return { is: 'reversal', paymentId, part: event.data.object.amount_refunded ?? 0 };
}

function checkoutOf(session: Stripe.Checkout.Session): Checkout {
  const { id, status, url } = session;
  return {
    id,
    url,
    status: status === 'open' ? 'open' : status === 'complete' ? 'complete' : 'expired',
    payment: paymentOf(session),
  };
}

/** Undefined unless Stripe is set up. Its library is loaded only then. */
export async function openPayments(config: Config): Promise<Payments | undefined> {
  const { STRIPE_SECRET_KEY: key, STRIPE_WEBHOOK_SECRET: secret } = config;
  if (!key || !secret) return undefined;
  const api = config.STRIPE_API_URL ? new URL(config.STRIPE_API_URL) : undefined;
  const { default: Client } = await import('stripe');
  const stripe = new Client(key, {
    telemetry: false,
    // Two tries fit inside the time that the app waits for an answer.
    timeout: 6000,
    maxNetworkRetries: 1,
    ...(api && {
      host: api.hostname,
      port: api.port || (api.protocol === 'http:' ? 80 : 443),
      protocol: api.protocol === 'http:' ? 'http' : 'https',
    }),
  });
  const { sessions } = stripe.checkout;
  const page = (path: string): string => new URL(path, config.MASAR_PUBLIC_URL).href;

  return {
    async start({ orderId, amount, currency, title, email, locale, key: idempotencyKey }) {
      const price = {
        currency: currency.toLowerCase(),
        unit_amount: amount,
        product_data: { name: title },
      };
      const session = await sessions.create(
        {
          mode: 'payment',
          client_reference_id: orderId,
          customer_email: email,
          line_items: [{ quantity: 1, price_data: price }],
          // The customer pays the order's own amount in its own currency, which the webhook checks.
          adaptive_pricing: { enabled: false },
          // A card is paid when its checkout completes. Other methods can still fail days later.
          allowed_payment_method_types: ['card'],
          locale,
          success_url: page('/payment/success'),
          cancel_url: page('/subscription?renew=true'),
        },
        { idempotencyKey },
      );
      return checkoutOf(session);
    },
    read: async (id) => checkoutOf(await sessions.retrieve(id)),
    expire: async (id) => checkoutOf(await sessions.expire(id)),
    async orderIdOf(paymentId) {
      const { data } = await sessions.list({ payment_intent: paymentId, limit: 1 });
      return data[0]?.client_reference_id ?? undefined;
    },
    async refund(paymentId) {
      await stripe.refunds.create({ payment_intent: paymentId }).catch((error: unknown) => {
        const isDone =
          error instanceof Client.errors.StripeError && error.code === 'charge_already_refunded';
        if (!isDone) throw error;
      });
    },
    async *recentReversals() {
      const types = ['charge.refunded', 'charge.dispute.closed'];
      for await (const event of stripe.events.list({ types, limit: 100 })) {
        const reversal = reversalOf(event);
        if (reversal) yield reversal;
      }
    },
    async readWebhook(body, signature) {
      const event = await stripe.webhooks.constructEventAsync(body, signature, secret);
      const isPayment =
        event.type === 'checkout.session.completed' ||
        event.type === 'checkout.session.async_payment_succeeded';
      return isPayment ? paymentOf(event.data.object) : reversalOf(event);
    },
  };
}
