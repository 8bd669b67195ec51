import { test as base } from '@playwright/test';
import { ServerProcess } from './server-process.ts';
import { freshStorage } from './storage.ts';

/** The built program on its own, with no browser. It uses PostgreSQL if `postgresUrl` is set. */
export const test = base.extend({
  postgresUrl: ['', { option: true }],
  settings: [{}, { option: true }],
  /** Another build to run. */
  program: [undefined, { option: true }],
  server: async ({ postgresUrl, settings, program }, use) => {
    const storage = await freshStorage(postgresUrl);
    const server = await new ServerProcess({ ...storage.env, ...settings }, program).start();
    await use(server);
    await server.stop();
    await storage.remove();
  },
});
