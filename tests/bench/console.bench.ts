import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { DAY_MS } from '#domain/limits.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { query } from '#tests/support/stored.ts';
import { test } from '#tests/support/with-process.ts';
import { crowd, databases } from './crowd.ts';
import { percentile, record, repeated } from './figures.ts';
import { actionsOf, SyncClient, ticker } from './sync-client.ts';

const SAMPLES = 15;

/** They registered evenly over two years, and each paid for one year on that day. */
async function addCustomers({ env }, count) {
  const [now, step] = [Date.now(), Math.floor((730 * DAY_MS) / count)];
  const numbers = `with recursive numbers (n) as (select cast(1 as bigint) union all select n + 1 from numbers where n < ${count})`;
  const [id, time] = ["'user-' || (n * 7919 % 1000003)", `${now} - n * ${step}`];
  await query(
    env,
    `insert into users (id, email, name, password_hash, role, demo, phone, subscription_ends_at, created_at)
    ${numbers} select ${id}, 'customer' || n || '@example.test', 'فاطمة أحمد ' || n, '${'x'.repeat(97)}',
      'member', 0, '+9665' || (10000000 + n), ${time} + ${365 * DAY_MS}, ${time} from numbers`,
  );
  await query(
    env,
    `insert into orders (id, user_id, number, quotation_id, years, amount, currency, payment_method,
      status, checkout_open, paid_at, created_at)
    ${numbers} select 'order-' || n, ${id}, 1, '1', 1, 14500, case when n % 3 = 0 then 'SAR' else 'USD' end,
      'card', 'approved', 0, ${time}, ${time} from numbers`,
  );
  // As if they had been told of their ends, so that no mail goes out during the measuring.
  await query(
    env,
    `insert into end_notices select id, subscription_ends_at, 1 from users where id like 'user-%'`,
  );
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

for (const [name, postgresUrl] of Object.entries(databases)) {
  test.describe(name, () => {
    test.use({ postgresUrl });

    for (const count of [10_000, 100_000]) {
      test(`${count.toLocaleString('en')} accounts`, async ({ server }) => {
        await server.stop();
        await addCustomers(server, count);
        // As autovacuum would have by now.
        if (postgresUrl) await query(server.env, 'analyze');
        await server.start();
        const unfilled = () =>
          query(server.env, 'select id from users where search_text is null limit 1');
        await expect.poll(unfilled, { timeout: 400_000, intervals: [1000] }).toEqual([]);
        if (postgresUrl) await query(server.env, 'vacuum analyze');
        const admin = await server.as('admin');
        const [user] = await crowd(server, 1);
        const next = ticker(actionsOf((await user.post('/plan', largePlan(2, 2, 5))).body));
        const bystander = new SyncClient(server, user);
        const tick = () => timed(() => bystander.sync([next()]));
        await repeated(200, tick);

        async function longestTickDuring(work) {
          let isDone = false;
          const working = work().finally(() => (isDone = true));
          const waits = [];
          while (!isDone) waits.push(await tick());
          await working;
          return percentile(waits, 1);
        }
        const get = (path) => async () => {
          const headers = { authorization: `Bearer ${admin.accessToken}` };
          const reply = await server.fetch(`/api/admin/${path}`, { headers });
          expect(reply.status).toBe(200);
          await reply.arrayBuffer();
        };
        // The oldest account, so that the search looks at every other first.
        const search = `customers?search=customer${count}@`;
        expect((await admin.get(`/admin/${search}`)).body).toHaveLength(1);
        expect((await admin.get('/admin/overview')).body.active).toBeGreaterThan(count * 0.49);

        const times = `The console on ${name}, median in ms`;
        const ticks = `Another user’s longest tick on ${name} meanwhile, in ms`;
        record(ticks, 'Nothing else', await longestTickDuring(() => pause(1000)));
        for (const [column, work, samples] of [
          ['Overview', get('overview'), SAMPLES],
          ['Search', get(search), SAMPLES],
          ['Search among subscribers', get(`${search}&subscription=active`), SAMPLES],
          ['Export of customers', get('customers/export'), 1],
        ]) {
          record(ticks, column, await longestTickDuring(() => repeated(samples, work)));
          record(times, column, percentile(await repeated(samples, () => timed(work)), 0.5));
        }
      });
    }
  });
}
