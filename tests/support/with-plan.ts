import { test as base } from './kit.ts';
import { addSamplePlan } from './sample-plan.ts';

/** Here `app` is signed in and ready offline, on the plan Year > Health > Run > Buy shoes. */
export const test = base.extend({
  /** A REST client for the same account. */
  api: async ({ server, network: _ }, use) => use(await server.as()),
  sample: async ({ api }, use) => use(await addSamplePlan(api)),
  app: async ({ app, sample: _ }, use) => {
    await app.signIn();
    await app.readyOffline();
    await app.plans.open('Year');
    await use(app);
  },
  /** A second device on the same plan. */
  laptop: async ({ secondDevice, sample: _ }, use) => {
    const laptop = await secondDevice();
    await laptop.readyOffline();
    await laptop.plans.open('Year');
    await use(laptop);
  },
});
