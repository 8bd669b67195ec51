import { test as base, expect } from '@playwright/test';
import { Device } from './device.ts';
import { Network } from './network.ts';
import { ServerProcess } from './server-process.ts';
import { freshStorage } from './storage.ts';
import { translator } from './translator.ts';

export { expect };

export const phone = { width: 360, height: 740 };
export const desktop = { width: 1280, height: 800 };

/** Chromium's own lines about a request that got no answer, or a refusal that the app then handles. */
const networkNoise =
  /^Failed to load resource: (net::|.* status of 4(0[139]|29))|^EventSource's response has a MIME type|^The script has an unsupported MIME type|^An unknown error occurred when fetching the script/;

export const test = base.extend({
  /** The app's language, 'en' or 'ar'. */
  language: ['en', { option: true }],
  /** False shows the consent banner, as on a first visit. */
  cookiesAccepted: [true, { option: true }],
  /** More environment variables for the server. */
  settings: [{}, { option: true }],
  /** A PostgreSQL server to use in place of SQLite. */
  postgresUrl: ['', { option: true }],
  /** A pattern for console errors that a test means to cause. */
  expectedErrors: [undefined, { option: true }],

  t: ({ language }, use) => use(translator(language)),

  server: async ({ settings, postgresUrl }, use) => {
    const storage = await freshStorage(postgresUrl);
    // One slot more than the default, for `server.as()`.
    const server = new ServerProcess({ ...storage.env, MASAR_MAX_DEVICES: '3', ...settings });
    await use(server);
    await server.stop();
    await storage.remove();
  },

  network: async ({ server }, use) => {
    const network = await new Network(server).start();
    server.env.MASAR_PUBLIC_URL = network.url;
    await server.start();
    await use(network);
    network.stop();
  },

  baseURL: ({ network }, use) => use(network.url),

  /** Puts a browser context on the network, in the language, under the watch for console errors. */
  adopt: async ({ network, language, cookiesAccepted, expectedErrors }, use) => {
    const errors = [];
    await use(async (context) => {
      context.on('weberror', (error) => errors.push(error.error().stack ?? String(error.error())));
      context.on('console', (message) => {
        if (message.type() === 'error' && !networkNoise.test(message.text()))
          errors.push(message.text());
      });
      await context.addInitScript(
        (saved) => {
          // Not in frames, where storage may be closed to it.
          if (window !== top || !location.protocol.startsWith('http')) return;
          for (const [key, value] of Object.entries(saved)) localStorage[key] ??= value;
        },
        { locale: language, ...(cookiesAccepted && { cookiesAccepted: '1' }) },
      );
      await network.join(context);
      return context;
    });
    expect(
      errors.filter((error) => !expectedErrors?.test(error)),
      'console errors',
    ).toEqual([]);
  },

  context: async ({ context, adopt }, use) => use(await adopt(context)),

  app: ({ page, t }, use) => use(new Device(page, t)),

  /** Opens another device, and signs it in unless `who` is null. */
  secondDevice: async ({ browser, adopt, t, baseURL, viewport }, use) => {
    const contexts = [];
    await use(async (who = 'friend') => {
      const context = await adopt(await browser.newContext({ baseURL, viewport }));
      contexts.push(context);
      const device = new Device(await context.newPage(), t);
      if (who) await device.signIn(who);
      return device;
    });
    for (const context of contexts) await context.close();
  },
});
