import { once } from 'node:events';
import { createServer } from 'node:http';
import Stripe from 'stripe';

export const WEBHOOK_SECRET = 'whsec_stand_in';
const KEY = 'sk_test_stand_in';

const paid = ({ id }) => ({
  status: 'complete',
  payment_status: 'paid',
  payment_intent: `pi_${id}`,
});
const eventOf = (type, object) => ({
  id: `evt_${crypto.randomUUID()}`,
  object: 'event',
  type,
  data: { object },
});
const listOf = (data) => [200, { object: 'list', data, has_more: false }];

/**
 * The calls that Masar makes through Stripe's library, and a page to pay on. Its
 * webhooks are signed by that library.
 */
export class StripeStandIn {
  url;
  /** Each has the form that created it as `request`. */
  sessions = [];
  /** Refunds and disputes, as Stripe lists them. */
  events = [];
  /** The payments that Masar itself has refunded. */
  refunds = [];
  down = false;
  /** Answers 400 to every call, as to a currency that the account cannot take. */
  refusing = false;
  sendsWebhooks = true;
  /** The `fetch` of the server that gets the webhooks. */
  fetchMasar;
  #keys = new Map();
  #server = createServer(async (request, response) => {
    const form = new URLSearchParams(Buffer.concat(await request.toArray()).toString());
    if (request.url.startsWith('/pay/')) return this.#page(request, response);
    const [status, body] = this.#answer(request, Object.fromEntries(form));
    response
      .writeHead(status, { 'content-type': 'application/json', 'stripe-should-retry': 'false' })
      .end(JSON.stringify(body));
  });

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  get settings() {
    return {
      STRIPE_SECRET_KEY: KEY,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_API_URL: this.url,
    };
  }

  /** She pays, and no webhook is sent. */
  pay(session) {
    return Object.assign(session, paid(session));
  }

  /** Money goes back, and no webhook is sent: pass the event to `send` for one. */
  reverse(session, type = 'charge.refunded', fields: object = { refunded: true }) {
    const event = eventOf(type, { payment_intent: paid(session).payment_intent, ...fields });
    this.events.unshift(event);
    return event;
  }

  /** Reports a session as paid. `changes` alter the report, and `signing` its signature. */
  report(session, changes = {}, { type = 'checkout.session.completed', ...signing } = {}) {
    return this.send(eventOf(type, { ...session, ...paid(session), ...changes }), signing);
  }

  send(event, signing = {}) {
    const payload = JSON.stringify(event);
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload,
      secret: WEBHOOK_SECRET,
      ...signing,
    });
    return this.fetchMasar('/api/subscription/webhook', {
      method: 'POST',
      headers: { 'stripe-signature': signature },
      body: payload,
    });
  }

  #answer({ method, url, headers }, form) {
    const refuse = (status) => [
      status,
      { error: { type: 'invalid_request_error', message: 'No' } },
    ];
    if (this.down) return refuse(500);
    if (this.refusing) return refuse(400);
    if (headers.authorization !== `Bearer ${KEY}`) return refuse(401);
    if (method === 'POST' && url === '/v1/checkout/sessions') {
      const key = headers['idempotency-key'];
      if (!this.#keys.has(key)) this.#keys.set(key, this.#create(form));
      return [200, this.#keys.get(key)];
    }
    const { pathname, searchParams } = new URL(url, this.url);
    const paidBy = (intent) => this.sessions.filter((each) => each.payment_intent === intent);
    if (pathname === '/v1/checkout/sessions')
      return listOf(paidBy(searchParams.get('payment_intent')));
    if (pathname === '/v1/events') return listOf(this.events);
    if (pathname === '/v1/refunds') {
      const [session] = paidBy(form.payment_intent);
      if (!session) return refuse(400);
      this.refunds.push(form.payment_intent);
      this.reverse(session);
      return [200, { object: 'refund', status: 'succeeded' }];
    }
    const [, id, expire] = /^\/v1\/checkout\/sessions\/(\w+)(\/expire)?$/.exec(url) ?? [];
    const session = this.sessions.find((each) => each.id === id);
    if (!session) return refuse(404);
    if (expire && session.status !== 'open') return refuse(400);
    if (expire) session.status = 'expired';
    return [200, { ...session, url: session.status === 'open' ? session.url : null }];
  }

  #create(request) {
    const id = `cs_test_${this.sessions.length + 1}`;
    const session = {
      id,
      object: 'checkout.session',
      status: 'open',
      payment_status: 'unpaid',
      payment_intent: null,
      url: `${this.url}/pay/${id}`,
      client_reference_id: request.client_reference_id,
      amount_total: Number(request['line_items[0][price_data][unit_amount]']),
      currency: request['line_items[0][price_data][currency]'],
      request,
    };
    this.sessions.push(session);
    return session;
  }

  async #page({ method, url }, response) {
    const session = this.sessions.find(({ id }) => url === `/pay/${id}`);
    if (method === 'GET') {
      const page = `<link rel="icon" href="data:,"><form method="post"><button>Pay ${session.amount_total}</button></form><a href="${session.request.cancel_url}">Back</a>`;
      return response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    }
    this.pay(session);
    if (this.sendsWebhooks) await this.report(session);
    response.writeHead(303, { location: session.request.success_url }).end();
  }
}
