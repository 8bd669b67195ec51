import { once } from 'node:events';
import { get } from 'node:http';
import { expect } from '@playwright/test';
import { largePlan } from '#tests/support/large-plan.ts';
import { change } from '#tests/support/rest-client.ts';
import { query } from '#tests/support/stored.ts';
import { test } from '#tests/support/with-process.ts';
import { crowd, databases, shareWith } from './crowd.ts';
import { record } from './figures.ts';
import { cpuMs, writtenBytes } from './meters.ts';
import { RELEASE, releasedProgram } from '#tests/support/released.ts';
import { actionsOf, goalsOf, SyncClient, ticker } from './sync-client.ts';
import { times } from './times.ts';

/** Puts `trashed` actions in the trash and as many new ones in their place, and adds other plans. */
async function fillAccount(writer, plan, { trashed, documents }) {
  const goals = goalsOf(plan);
  const goalAt = (n) => goals[n % goals.length];
  await writer.sync([
    ...times(trashed, (n) =>
      change('DELETE', `/plan/aspect/goal/action/${goalAt(n).actions.pop().id}`),
    ),
    ...times(trashed, (n) =>
      change('POST', `/plan/aspect/goal/${goalAt(n).id}/action`, { name: 'New' }),
    ),
    ...times(documents - 1, (n) => change('POST', '/plan', { name: `Plan ${n}` })),
  ]);
}

/** Ticks 1,000 times, or as many more as it takes to write the body twice. Resolves to how many. */
async function tickThroughRewrites({ env }, plan, tick) {
  const positions = new Set();
  let ticks = 0;
  for (; ticks < 1000 || positions.size < 3; ticks += 100) {
    for (let n = 0; n < 100; n += 1) await tick();
    const [body] = await query(
      env,
      `select position from document_bodies where document_id = '${plan.id}'`,
    );
    positions.add(body.position);
  }
  return ticks;
}

const accounts = {
  'A lone plan of 20 actions (baseline)': { shape: [2, 2, 5], trashed: 0, documents: 1 },
  '20,000 actions, 1,000 in the trash, 5,000 documents': {
    shape: [20, 10, 100],
    trashed: 1000,
    documents: 5000,
  },
};

for (const [name, postgresUrl] of Object.entries(databases)) {
  test.describe(name, () => {
    test.use({ postgresUrl });

    for (const [title, account] of Object.entries(accounts)) {
      test(title, async ({ server }) => {
        const users = await crowd(server, 2, 2);
        const devices = users.slice(0, 3).map((user) => new SyncClient(server, user));
        const [writer, other, recipient] = devices;
        const plan = (await writer.user.post('/plan', largePlan(...account.shape))).body;
        await fillAccount(writer, plan, account);
        await shareWith(writer.user, plan, [recipient.user]);
        const next = ticker(actionsOf(plan));
        async function tick() {
          await writer.sync([next()]);
          await other.sync();
          await recipient.sync();
        }
        for (let n = 0; n < 500; n += 1) await tick();

        for (const device of devices) device.sent = device.received = 0;
        const [cpu, written] = [cpuMs(server), await writtenBytes(server)];
        const ticks = await tickThroughRewrites(server, plan, tick);
        const table = `One tick on ${name}, with a sync of each of three devices`;
        for (const [column, { sent, received }] of Object.entries({
          Writer: writer,
          'Her other device': other,
          Recipient: recipient,
        })) {
          record(table, `${column}, B`, (sent + received) / ticks);
        }
        record(table, 'Database, B', ((await writtenBytes(server)) - written) / ticks);
        record(table, 'Server CPU, µs', ((cpuMs(server) - cpu) * 1000) / ticks);

        other.sent = other.received = 0;
        await other.sync();
        record(`An idle sync on ${name}`, 'Sent, B', other.sent);
        record(`An idle sync on ${name}`, 'Received, B', other.received);
      });
    }

    for (const [title, program] of [
      [`Release ${RELEASE} (baseline)`, releasedProgram],
      ['Now', () => undefined],
    ]) {
      test.describe('300 recipients', () => {
        test.use({ program: ({ postgresUrl: _ }, use) => use(program()) });

        test(title, async ({ server }) => {
          const [writer, ...recipients] = (await crowd(server, 301)).map(
            (user) => new SyncClient(server, user),
          );
          const plan = (await writer.user.post('/plan', largePlan(10, 10, 20))).body;
          await shareWith(
            writer.user,
            plan,
            recipients.map(({ user }) => user),
          );
          let synced = 0;
          for (const device of recipients) {
            await device.sync();
            const headers = { authorization: `Bearer ${device.user.accessToken}` };
            const [stream] = await once(
              get(`${server.url}/api/sync/pokes`, { headers }),
              'response',
            );
            stream.on(
              'data',
              (text) => text.includes('event: poke') && device.sync().then(() => (synced += 1)),
            );
            stream.on('error', () => undefined);
          }
          const next = ticker(actionsOf(plan));
          async function tick() {
            synced = 0;
            await writer.sync([next()]);
            await expect.poll(() => synced, { intervals: [10] }).toBe(recipients.length);
          }
          await tick();

          const TICKS = 5;
          const received = () => recipients.reduce((sum, device) => sum + device.received, 0);
          const [cpu, bytes, start] = [cpuMs(server), received(), performance.now()];
          for (let n = 0; n < TICKS; n += 1) await tick();
          const table = `One tick in 2,000 actions on ${name}, to 300 recipients who listen`;
          record(table, 'Server CPU, ms', (cpuMs(server) - cpu) / TICKS);
          record(table, 'Until all have it, ms', (performance.now() - start) / TICKS);
          record(table, 'Sent, kB', (received() - bytes) / TICKS / 1000);
        });
      });
    }

    test.describe('a queue', () => {
      test.use({ settings: { NODE_OPTIONS: '--max-old-space-size=512' } });

      for (const [title, planAt] of [
        ['Sorted (baseline)', (n) => Math.floor(n / 67)],
        ['Alternating', (n) => n % 3],
      ]) {
        test(title, async ({ server }) => {
          const [user] = await crowd(server, 1);
          const tickers = [];
          while (tickers.length < 3)
            tickers.push(
              ticker(actionsOf((await user.post('/plan', largePlan(20, 10, 100))).body)),
            );
          const device = await new SyncClient(server, user).sync();
          const queue = () => times(200, (n) => tickers[planAt(n)]());
          await device.sync(queue());
          const start = performance.now();
          for (let n = 0; n < 3; n += 1) await device.sync(queue());
          const table = `200 queued ticks in three plans of 20,000 actions on ${name}, with a heap of 512 MB`;
          record(table, 'Time, ms', (performance.now() - start) / 3);
        });
      }
    });
  });
}
