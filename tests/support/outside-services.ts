import { Mailbox } from './mailbox.ts';
import { StripeStandIn } from './stripe-stand-in.ts';

/** Fixtures for Vitest and Playwright alike. */
export const outsideServices = {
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
};
