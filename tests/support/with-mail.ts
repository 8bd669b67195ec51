import { test as base } from './kit.ts';
import { outsideServices } from './outside-services.ts';

/** The kit, with a server that sends its mail to `mailbox` and takes cards through `stripe`. */
export const test = base.extend({
  ...outsideServices,
  server: async ({ server, mailbox, stripe }, use) => {
    Object.assign(server.env, { SMTP_URL: mailbox.url, ...stripe.settings });
    stripe.fetchMasar = server.fetch;
    await use(server);
  },
});
