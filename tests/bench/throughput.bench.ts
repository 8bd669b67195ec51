import { largePlan } from '#tests/support/large-plan.ts';
import { query } from '#tests/support/stored.ts';
import { test } from '#tests/support/with-process.ts';
import { bareDatabase } from './bare-database.ts';
import { crowd, databases } from './crowd.ts';
import { record } from './figures.ts';
import { actionsOf, renamer, SyncClient } from './sync-client.ts';

const USERS = 50;
const SECONDS = Number(process.env.BENCH_SECONDS ?? 5);
const columns = { 'One a request': 1, 'Twenty a request': 20 };

/** Each writer sends its next changes as soon as its last are answered. The first two rounds warm up. */
async function measure(table, writers) {
  async function perSecond(count) {
    const start = performance.now();
    let done = 0;
    const keepWriting = async (write) => {
      while (performance.now() - start < SECONDS * 1000)
        await write(count).then(() => (done += count));
    };
    await Promise.all(writers.map(keepWriting));
    return (done * 1000) / (performance.now() - start);
  }
  for (const count of Object.values(columns)) await perSecond(count);
  for (const [column, count] of Object.entries(columns))
    record(table, column, await perSecond(count));
}

/** Each user has a plan of 100 actions. */
async function usersWithPlans(server) {
  const users = await crowd(server, USERS);
  for (const user of users) user.plan = (await user.post('/plan', largePlan(2, 5, 10))).body;
  return users;
}

async function syncingWriter(server, user) {
  const [device, next] = [await new SyncClient(server, user).sync(), renamer(actionsOf(user.plan))];
  return (count) => device.sync(Array.from({ length: count }, next));
}

for (const [name, postgresUrl] of Object.entries(databases)) {
  const table = `Changes applied a second on ${name}, ${USERS} users at once`;
  test.describe(name, () => {
    test.use({ postgresUrl });

    test('The bare database (baseline)', async ({ server }) => {
      const ids = (await usersWithPlans(server)).map(({ plan }) => plan.id);
      await server.stop();
      const plans = (await query(server.env, 'select * from documents')).filter(({ id }) =>
        ids.includes(id),
      );
      const database = bareDatabase(server.env);
      await measure(
        table,
        plans.map((plan) => (count) => database.write(plan, count)),
      );
      await database.close();
    });

    test('The server', async ({ server }) => {
      const users = await usersWithPlans(server);
      await measure(table, await Promise.all(users.map((user) => syncingWriter(server, user))));
    });
  });
}
