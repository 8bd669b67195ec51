import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { largePlan } from '#tests/support/large-plan.ts';
import { change } from '#tests/support/rest-client.ts';
import { test } from '#tests/support/with-process.ts';
import { crowd, databases, password } from './crowd.ts';
import { percentile, record } from './figures.ts';
import { actionsOf, SyncClient, ticker } from './sync-client.ts';

const [USUAL, LARGEST] = [
  [10, 10, 20],
  [20, 10, 100],
];

/** The reply is not parsed, since that would hold up the bystander in this process. */
function sender(server, user, method, path, body) {
  const init = {
    method,
    body: JSON.stringify(body),
    headers: { authorization: `Bearer ${user.accessToken}` },
  };
  return async () => {
    const reply = await server.fetch(path, init);
    expect(reply.ok).toBe(true);
    await reply.arrayBuffer();
  };
}

function importing(shape) {
  return (server, user) => {
    const changes = [change('POST', '/plan', largePlan(...shape))];
    return sender(server, user, 'POST', '/api/sync', { userId: user.id, changes });
  };
}

function mailing(shape) {
  return async (server, user) => {
    const { id } = (await user.post('/plan', largePlan(...shape))).body;
    return sender(server, user, 'POST', `/api/plan/${id}/email`, {});
  };
}

/** Each prepares some work, and gives the function that does it. */
const works = {
  'Nothing else (baseline)': () => () => pause(1000),
  'Importing 2,000 actions': importing(USUAL),
  'E-mailing 2,000 actions': mailing(USUAL),
  async 'Synthesising six tracks'(server, user) {
    const catalogue = JSON.stringify((await user.get('/catalogue')).body);
    const paths = [...new Set(catalogue.match(/\/media\/audio\/[\w-]+\.mp3/g))].slice(0, 6);
    expect(paths).toHaveLength(6);
    return () => Promise.all(paths.map((path) => sender(server, user, 'GET', path)()));
  },
  async 'Deleting an account of 200 plans of 100 actions'(server, user) {
    const plans = Array.from({ length: 200 }, () => change('POST', '/plan', largePlan(2, 5, 10)));
    for (let at = 0; at < plans.length; at += 20) await user.sync(plans.slice(at, at + 20));
    return sender(server, user, 'DELETE', '/api/user/me', { password });
  },
  'Importing 20,000 actions': importing(LARGEST),
  'E-mailing 20,000 actions': mailing(LARGEST),
};

for (const [name, postgresUrl] of Object.entries(databases)) {
  test.describe(name, () => {
    test.use({ postgresUrl });

    for (const [title, prepare] of Object.entries(works)) {
      test(title, async ({ server }) => {
        await server.stop();
        server.env.MASAR_AUDIO_CACHE = join(server.env.MASAR_DATA_DIR, 'audio');
        await server.start();
        const [worker, user] = await crowd(server, 2);
        const next = ticker(actionsOf((await user.post('/plan', largePlan(2, 2, 5))).body));
        const bystander = new SyncClient(server, user);
        for (let n = 0; n < 200; n += 1) await bystander.sync([next()]);

        const work = await prepare(server, worker);
        let isDone = false;
        const working = work().finally(() => (isDone = true));
        const waits = [];
        while (!isDone) {
          const start = performance.now();
          await bystander.sync([next()]);
          waits.push(performance.now() - start);
          await pause(2);
        }
        await working;
        const table = `A tick on ${name} while another user works, in ms`;
        record(table, 'Median', percentile(waits, 0.5));
        record(table, 'Longest', percentile(waits, 1));
      });
    }
  });
}
