import type Stripe from 'stripe';
import type { Locale } from '#domain/locale.ts';
import type { Config } from '../config.ts';

export interface CheckoutRequest {
  orderId: string;
  cents: number;
  currency: string;
  title: string;
  email: string;
  locale: Locale;
  /** The same key gives the same checkout. */
  key: string;
}

export interface Checkout {
  id: string;
  /** `complete` is paid, though only the webhook's word counts. */
  status: 'open' | 'complete' | 'expired';
  url: string | null;
}

export interface Payment {
  orderId: string;
  checkoutId: string;
  cents: number | null;
  currency: string | undefined;
}

/** Card payment, through Stripe Checkout. */
export interface Payments {
  start(request: CheckoutRequest): Promise<Checkout>;
  read(checkoutId: string): Promise<Checkout>;
  expire(checkoutId: string): Promise<void>;
  /** The payment that a webhook reports, if it reports one. It rejects for a bad signature. */
  readWebhook(body: Buffer, signature: string): Promise<Payment | undefined>;
}

function checkoutOf({ id, status, url }: Stripe.Checkout.Session): Checkout {
  return {
    id,
    url,
    status: status === 'open' ? 'open' : status === 'complete' ? 'complete' : 'expired',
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
    async start({ orderId, cents, currency, title, email, locale, key: idempotencyKey }) {
      const price = {
        currency: currency.toLowerCase(),
        unit_amount: cents,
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
    expire: async (id) => void (await sessions.expire(id)),
    async readWebhook(body, signature) {
      const event = await stripe.webhooks.constructEventAsync(body, signature, secret);
      if (
        event.type !== 'checkout.session.completed' &&
        event.type !== 'checkout.session.async_payment_succeeded'
      ) {
        return undefined;
      }
      const session = event.data.object;
      if (session.payment_status !== 'paid' || !session.client_reference_id) return undefined;
      return {
        orderId: session.client_reference_id,
        checkoutId: session.id,
        cents: session.amount_total,
        currency: session.currency?.toUpperCase(),
      };
    },
  };
}
