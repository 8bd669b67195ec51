import { hashSync } from '@node-rs/argon2';
import { inject, test as base } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { readConfig } from '#server/config.ts';
import { createApp } from '#server/http/app.ts';
import { openServices } from '#server/services.ts';
import { checkReply } from './check-reply.ts';
import { logIn, restClient } from './rest-client.ts';
import { freshStorage } from './storage.ts';

export const PASSWORD = 'TestPass1!';
// A real hash at the lowest cost, which the hash itself records.
const passwordHash = hashSync(PASSWORD, { memoryCost: 8, timeCost: 1 });

/** The real server code on a real, empty database, in this process and on a clock that tests move. */
export async function startTestServer(settings = {}, { demo = false } = {}) {
  const storage = await freshStorage(undefined, inject('template'));
  const env = {
    ...storage.env,
    MASAR_LOG_LEVEL: 'silent',
    MASAR_PUBLIC_URL: 'https://masar.test',
    ...settings,
  };
  let app;
  let users = 0;
  const fetcher = async (input, init?) => app.request(input, init);
  fetcher.checkReply = checkReply;
  const server = {
    folder: storage.folder,
    env,
    now: Date.parse('2027-03-10T12:00:00Z'),
    newId: (): string => crypto.randomUUID(),
    services: undefined,
    fetch: fetcher,
    visitor: restClient(fetcher),

    async restart(options = { demo }) {
      await server.services?.close();
      const world = { now: () => server.now, newId: () => server.newId() };
      server.services = await openServices(readConfig(env, options), world);
      app = createApp(server.services);
    },

    /** Another instance on the same database and clock. The test closes its `services`. */
    async another() {
      const services = await openServices(readConfig(env, { demo }), { now: () => server.now });
      const second = createApp(services);
      return { services, fetch: async (input, init?) => second.request(input, init) };
    },

    /** A subscriber, unless `fields` say otherwise. */
    async addUser(fields = {}) {
      const user = {
        id: server.newId(),
        email: `user${(users += 1)}@example.test`,
        name: `User ${users}`,
        passwordHash,
        role: 'member',
        demo: 0,
        subscriptionEndsAt: server.now + 1000 * DAY_MS,
        createdAt: server.now,
        ...fields,
      };
      await server.services.db.insertInto('users').values(user).execute();
      return user;
    },

    logIn: ({ email }, device = {}) => logIn(fetcher, { email, password: PASSWORD, ...device }),

    /** A new user, signed in. */
    signUp: async (fields = {}) => server.logIn(await server.addUser(fields)),

    async setSubscriptionEnd({ id }, subscriptionEndsAt) {
      await server.services.db
        .updateTable('users')
        .set({ subscriptionEndsAt })
        .where('id', '=', id)
        .execute();
    },

    async stop() {
      await server.services.close();
      await storage.remove();
    },
  };
  await server.restart();
  return server;
}

/** `server` is fresh for each test, and `member` is a subscriber signed in to it. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const server = await startTestServer();
    await use(server);
    await server.stop();
  },
  member: async ({ server }, use) => use(await server.signUp()),
});
