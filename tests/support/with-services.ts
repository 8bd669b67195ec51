import { outsideServices } from './outside-services.ts';
import { test as base, startTestServer } from './test-server.ts';

/** The in-process `server`, with a real mail server and card payment. `guest` has no subscription. */
export const test = base.extend({
  ...outsideServices,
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
