import { test as base } from './kit.ts';
import { Mailbox } from './mailbox.ts';
import { StripeStandIn } from './stripe-stand-in.ts';

/** The kit, with a server that sends its mail to `mailbox` and takes cards through `stripe`. */
export const test = base.extend({
  mailbox: [
    async ({ server }, use) => {
      const mailbox = await new Mailbox().start();
      server.env.SMTP_URL = mailbox.url;
      await use(mailbox);
      await mailbox.stop();
    },
    { auto: true },
  ],
  stripe: [
    async ({ server }, use) => {
      const stripe = await new StripeStandIn().start();
      Object.assign(server.env, stripe.settings);
      stripe.fetchMasar = server.fetch;
      await use(stripe);
      stripe.stop();
    },
    { auto: true },
  ],
});
