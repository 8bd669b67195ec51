import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { masar } from '#tests/support/masar.ts';
import { change, restClient } from '#tests/support/rest-client.ts';
import { freshBucket } from '#tests/support/s3.ts';
import { download, picture, upload } from '#tests/support/sample-files.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { ServerProcess } from '#tests/support/server-process.ts';
import { freshStorage } from '#tests/support/storage.ts';
import { query, storedFiles, storedRows } from '#tests/support/stored.ts';

const test = base.extend({
  /** Makes an empty installation: on one machine, or on PostgreSQL and S3 where there are any. */
  // eslint-disable-next-line no-empty-pattern
  install: async ({}, use) => {
    const made = [];
    await use(async (size) => {
      const storage = await freshStorage(size === 'large' ? undefined : '');
      const server = new ServerProcess({ ...storage.env, ...(size === 'large' && freshBucket()) });
      made.push([server, storage]);
      return server;
    });
    for (const [server, storage] of made) await server.stop().then(storage.remove);
  },
});

const held = async ({ env }) => ({ rows: await storedRows(env), files: await storedFiles(env) });

async function copy(from, to) {
  const file = join(from.env.MASAR_DATA_DIR, `${crypto.randomUUID()}.tar.gz`);
  const backup = await masar(from.env, 'backup', file);
  expect(backup).toEqual({ status: 0, output: expect.stringContaining('accounts 7') });
  return async () => {
    const restored = await masar(to.env, 'restore', file);
    expect(restored).toEqual({ status: 0, output: expect.stringContaining('accounts 7') });
  };
}

for (const [from, to] of [
  ['small', 'large'],
  ['large', 'small'],
]) {
  test(`a ${from} installation, backed up under write load, restores into a ${to} one`, async ({
    install,
  }) => {
    const [source, target, quietTarget] = [
      await install(from),
      await install(to),
      await install(to),
    ];
    await source.start();
    const api = await source.as();
    const { plan, goal, ids } = await addSamplePlan(api);
    const png = await picture().png().toBuffer();
    const { url } = (await upload(source, api, png)).body;
    // More than one part in S3.
    if (from === 'small')
      await writeFile(join(source.env.MASAR_DATA_DIR, 'uploads', 'long.mp3'), randomBytes(9e6));

    const sent = [];
    async function write() {
      const next = change('POST', `${goal}/action`, { name: `خطوة 🌱 ${sent.length}` });
      expect((await api.sync([next])).body.results[0].status).toBe(201);
      if (sent.push(next) % 20 === 0) expect((await upload(source, api, png)).status).toBe(201);
    }
    while (sent.length < 60) await write();
    const backingUp = copy(source, target);
    let isOver = false;
    void backingUp.catch(() => undefined).finally(() => (isOver = true));
    while (!isOver) await write();
    const restoreBusy = await backingUp;
    const picturePixels = await (await download(source, api, url)).arrayBuffer();
    await source.stop();

    await test.step('what was written meanwhile is cut at one moment in every table', async () => {
      await restoreBusy();
      const [before, after] = [await held(source), await held(target)];
      const files = (await query(target.env, 'select file from uploads')).map(({ file }) => file);
      expect(Object.keys(after.files)).toEqual(expect.arrayContaining(files));
      expect(before.files).toMatchObject(after.files);
      expect(after.rows.users).toEqual(before.rows.users);
      const others = ({ rows }) =>
        [...rows.documents, ...rows.document_bodies].filter((row) => !row.includes(ids.plan));
      expect(others(after)).toEqual(others(before));

      await target.start();
      // The old token is still good, so the signing key and the sign-in came along.
      const moved = restClient(target.fetch, api.accessToken);
      const actions = async () =>
        namesOf((await moved.get(plan)).body.aspects[0].goals[0].actions).slice(1);
      const names = sent.map(({ body }) => body.name);
      const kept = await actions();
      expect(kept.length).toBeGreaterThan(60);
      expect(kept).toEqual(names.slice(0, kept.length));
      // A key without its effect would lose an action here, and an effect without its key double one.
      for (let at = 0; at < sent.length; at += 200) {
        await moved.post('/sync', { userId: api.id, changes: sent.slice(at, at + 200), have: {} });
      }
      expect(await actions()).toEqual(names);
      expect(await (await download(target, api, url)).arrayBuffer()).toEqual(picturePixels);
    });

    await test.step('at rest, every row of every table and every file is equal', async () => {
      await (
        await copy(source, quietTarget)
      )();
      expect(await held(quietTarget)).toEqual(await held(source));
    });
  });
}
