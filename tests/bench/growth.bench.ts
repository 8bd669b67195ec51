import { largePlan } from '#tests/support/large-plan.ts';
import { test } from '#tests/support/with-process.ts';
import { crowd, databases } from './crowd.ts';
import { record } from './figures.ts';
import { storedBytes } from './meters.ts';
import { RELEASE, releasedProgram } from '#tests/support/released.ts';
import { actionsOf, renamer, SyncClient } from './sync-client.ts';

const [USERS, EDITS] = [20, 100_000];

/** A server purges when it starts, and finishes that before it stops. */
async function sizeAfter(server, hours) {
  await server.stop();
  const clock = `const{now}=Date;Date.now=()=>now()+${hours * 3_600_000}`;
  server.env.NODE_OPTIONS = `--import=data:text/javascript,${clock}`;
  await server.start();
  await server.stop();
  return storedBytes(server);
}

for (const [name, postgresUrl] of Object.entries(databases)) {
  for (const [title, program] of [
    [`Release ${RELEASE} (baseline)`, releasedProgram],
    ['Now', () => undefined],
  ]) {
    test.describe(name, () => {
      test.use({ postgresUrl, program: ({ postgresUrl: _ }, use) => use(program()) });

      test(title, async ({ server }) => {
        test.slow();
        const users = await crowd(server, USERS);
        for (const user of users) user.plan = (await user.post('/plan', largePlan(2, 5, 10))).body;
        const before = await sizeAfter(server, 0);
        await server.start();
        async function edit(user) {
          const [device, next] = [new SyncClient(server, user), renamer(actionsOf(user.plan))];
          for (let n = 0; n < EDITS / USERS; n += 1) await device.sync([next()]);
        }
        await Promise.all(users.map(edit));
        const table = `Growth of ${name} over 100,000 single edits to ${USERS} plans, in kB`;
        record(table, 'Two hours later', ((await sizeAfter(server, 2)) - before) / 1000);
        record(table, '181 days later', ((await sizeAfter(server, 181 * 24)) - before) / 1000);
      });
    });
  }
}
