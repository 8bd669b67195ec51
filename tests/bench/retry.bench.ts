import { join } from 'node:path';
import { expect, test } from '#tests/support/kit.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { masar } from '#tests/support/masar.ts';
import { change } from '#tests/support/rest-client.ts';
import { databases } from './crowd.ts';
import { record } from './figures.ts';
import { cpuMs } from './meters.ts';
import { actionsOf, SyncClient } from './sync-client.ts';

const shapes = {
  '200 actions (baseline)': [2, 5, 20],
  '2,000 actions': [10, 10, 20],
  '20,000 actions': [20, 10, 100],
};

for (const [name, postgresUrl] of Object.entries(databases)) {
  test.describe(name, () => {
    test.use({ postgresUrl });

    for (const [title, shape] of Object.entries(shapes)) {
      test(title, async ({ app, server, network }) => {
        const api = await server.as();
        const plan = (await api.post('/plan', largePlan(...shape))).body;
        await app.signIn();
        await app.readyOffline();
        const backup = join(server.env.MASAR_DATA_DIR, 'backup.tar.gz');
        expect(await masar(server.env, 'backup', backup)).toMatchObject({ status: 0 });
        const doomed = actionsOf(plan).filter((_, at) => at % 2);
        await new SyncClient(server, api).sync(
          doomed.map(({ id }) => change('DELETE', `/plan/aspect/goal/action/${id}`)),
        );
        await api.put(`/plan/${plan.id}`, { name: 'After the backup' });
        await app.page.goto('/portal');
        await app.plans.open('After the backup');
        await app.sync.show();

        await network.serverDown();
        expect(await masar(server.env, 'restore', backup, '--force')).toMatchObject({ status: 0 });
        await network.online();
        await app.sync.issue('After the backup').waitFor();
        const [start, cpu] = [performance.now(), cpuMs(server)];
        await app.sync.resolve('After the backup', 'Retry');
        await app.sync.issue('After the backup').waitFor({ state: 'detached' });
        await app.page.waitForSelector('[data-sync][data-waiting="0"]');
        const table = `Retry after a restore on ${name}, with half of the actions in the trash`;
        record(table, 'Until it is synced, ms', performance.now() - start);
        record(table, 'Server CPU, ms', cpuMs(server) - cpu);
        const stored = (await (await server.as()).get(`/plan/${plan.id}`)).body;
        expect([stored.name, actionsOf(stored).length]).toEqual([
          'After the backup',
          doomed.length,
        ]);
      });
    }
  });
}
