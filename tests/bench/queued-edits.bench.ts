import { expect, test } from '#tests/support/kit.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { record } from './figures.ts';
import { actionsOf, renamer, SyncClient } from './sync-client.ts';

const TABLE = 'Queued edits reaching the server, on loopback';
const BATCH = 200;

/** A plan of 200 actions, and renames that go round it. */
async function planWithEdits(api, count) {
  const plan = (await api.post('/plan', largePlan(4, 5, 10))).body;
  const actions = actionsOf(plan);
  const edits = Array.from({ length: count }, renamer(actions));
  async function finish(requests, ms) {
    const stored = actionsOf((await api.get(`/plan/${plan.id}`)).body);
    expect(stored.map(({ name }) => name)).toEqual(actions.map(({ name }) => name));
    record(TABLE, 'Requests', requests);
    record(TABLE, 'Time, ms', ms);
    record(TABLE, 'Time per edit, µs', (ms * 1000) / count);
  }
  return { plan, edits, finish };
}

/** Puts rows in the outbox, as that many edits made offline would. */
async function fillOutbox(rows) {
  for (const { name } of await indexedDB.databases()) {
    const db = await new Promise(
      (resolve) => (indexedDB.open(name).onsuccess = ({ target }) => resolve(target.result)),
    );
    if (db.objectStoreNames.contains('outbox')) {
      const writing = db.transaction('outbox', 'readwrite');
      for (const row of rows) writing.objectStore('outbox').add(row);
      await new Promise((resolve) => (writing.oncomplete = resolve));
    }
    db.close();
  }
}

/** Holds back the app's sync until `release()`, which resolves to the time until nothing waits. */
function holdSync() {
  const send = fetch;
  const held = new Promise((open) => {
    window.release = () => {
      const start = performance.now();
      open();
      return new Promise((resolve) => {
        const header = document.querySelector('[data-sync]');
        const look = () => header.dataset.waiting === '0' && resolve(performance.now() - start);
        new MutationObserver(look).observe(header, { attributes: true });
      });
    };
  });
  window.fetch = async (request, init) => {
    if (request.url?.endsWith('/api/sync')) await held;
    return send(request, init);
  };
}

test('1,000 edits from a bare HTTP client (baseline)', async ({ server, network: _ }) => {
  const api = await server.as();
  const { edits, finish } = await planWithEdits(api, 1000);
  const client = await new SyncClient(server, api).sync();
  const start = performance.now();
  await client.sync(edits);
  await finish(edits.length / BATCH, performance.now() - start);
});

for (const count of [1000, 10_000]) {
  test(`${count.toLocaleString('en')} edits from the app`, async ({ app, server, network }) => {
    const { plan, edits, finish } = await planWithEdits(await server.as(), count);
    await app.signIn();
    await app.readyOffline();
    await app.synced();
    const names = { title: plan.name, part: '' };
    const rows = edits.map((edit) => ({ ...edit, at: Date.now(), documentId: plan.id, names }));
    // A page of the same origin that is not the app, so that nothing is sent yet.
    await app.page.goto('/api/health');
    await app.page.evaluate(fillOutbox, rows);
    await app.page.addInitScript(holdSync);
    await app.page.goto('/portal');
    await app.waiting(count);
    const syncs = () => server.output.split('"path":"/api/sync"').length;
    const before = syncs();
    const ms = await app.page.evaluate(() => window.release());
    await app.synced();
    expect(network.batches.length).toBe(count / BATCH);
    await finish(syncs() - before, ms);
  });
}
