import { Mailbox } from './mailbox.ts';
import { StripeStandIn } from './stripe-stand-in.ts';
import { test as base, startTestServer } from './test-server.ts';

/** The in-process `server`, with a real mail server and card payment. `guest` has no subscription. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  mailbox: async ({}, use) => {
    const mailbox = await new Mailbox().start();
    await use(mailbox);
    await mailbox.stop();
  },
  // eslint-disable-next-line no-empty-pattern
  stripe: async ({}, use) => {
    const stripe = await new StripeStandIn().start();
    await use(stripe);
    stripe.stop();
  },
  server: async ({ mailbox, stripe }, use) => {
    const server = await startTestServer({ SMTP_URL: mailbox.url, ...stripe.settings });
    stripe.fetchMasar = server.fetch;
    await use(server);
    await server.stop();
  },
  guest: async ({ server }, use) => use(await server.signUp({ subscriptionEndsAt: null })),
  admin: async ({ server }, use) =>
    use(await server.signUp({ role: 'admin', subscriptionEndsAt: null })),
});
