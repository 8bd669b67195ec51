import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished } from 'vitest';
import { postThrough, sendUploads } from '#client/offline/upload-sender.ts';
import { readExport } from '#domain/accounts/own-data/export-file.ts';
import { additionsFrom } from '#domain/accounts/own-data/import-changes.ts';
import { DAY_MS } from '#domain/limits.ts';
import { FORMAT } from '#domain/sync/protocol.ts';
import { restore } from '#server/backup/restore.ts';
import { readConfig } from '#server/config.ts';
import { appliedMigrations, migrationNames } from '#server/db/migrate.ts';
import { starterItems } from '#server/features/catalogue/store.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { comparable } from '#tests/support/comparable.ts';
import { loadIndexedDb } from '#tests/support/raw-indexeddb.ts';
import { change, tagsOf } from '#tests/support/rest-client.ts';
import { download } from '#tests/support/sample-files.ts';
import { freshStorage } from '#tests/support/storage.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { startTestServer, test } from '#tests/support/test-server.ts';

function fixturesOf(format) {
  const path = (name) => join(import.meta.dirname, `../fixtures/format-${format}`, name);
  const unpacked = (name) => gunzipSync(readFileSync(path(name)));
  const json = (name) => JSON.parse(unpacked(name).toString());
  const held = json('masar.json.gz');
  return { format, path, unpacked, json, held, uploads: [held.picture, held.voice ?? []].flat() };
}

const formats = readdirSync(join(import.meta.dirname, '../fixtures')).flatMap((name) =>
  name.startsWith('format-') ? fixturesOf(Number(name.slice('format-'.length))) : [],
);
const three = fixturesOf(3);

const byId = (documents) => [...documents].sort((a, b) => a.id.localeCompare(b.id));
const documentsOf = async (client) => byId((await client.sync()).body.documents);
const keysOf = (items) => items.map(({ kind, id }) => `${kind}/${id}`).sort();

/** A server at the fixture's time, on storage that `fill` has prepared. */
async function serverOn(storage, { now }, fill) {
  onTestFinished(storage.remove);
  await fill();
  const server = await startTestServer({ ...storage.env, MASAR_MAX_DEVICES: '5' });
  onTestFinished(server.stop);
  return Object.assign(server, { now });
}

async function openDataFolder({ held, unpacked, uploads }) {
  const storage = await freshStorage('');
  const folder = join(storage.folder, 'uploads');
  return serverOn(storage, held, async () => {
    await writeFile(join(storage.folder, 'masar.db'), unpacked('masar.db.gz'));
    await mkdir(folder);
    for (const { file, base64 } of uploads) await writeFile(join(folder, file), base64, 'base64');
  });
}

async function restoreBackup({ held, path }) {
  const storage = await freshStorage();
  const config = readConfig(storage.env, { demo: false });
  return serverOn(storage, held, () => restore(config, path('backup.tar.gz'), { force: false }));
}

/** Checks the accounts, documents, upload, rating and share, and gives the member. */
async function expectWhole(server, { held, uploads }) {
  expect(await appliedMigrations(server.services.db)).toEqual(migrationNames);
  const [member, friend] = [await server.logIn(held.member), await server.logIn(held.friend)];
  expect(await documentsOf(member)).toMatchObject(byId(held.documents));
  for (const { url, base64 } of uploads) {
    const bytes = await (await download(server, member, url)).arrayBuffer();
    expect(Buffer.from(bytes).toString('base64')).toBe(base64);
  }
  expect((await member.get('/user/me/records')).body.ratings).toMatchObject([{ rating: 4 }]);
  await friend.put(`/plan/${held.sharedId}`, { name: 'Still shared' });
  expect((await member.get(`/plan/${held.sharedId}`)).body.name).toBe('Still shared');
  return member;
}

test('the current format has its fixtures', () => {
  expect(formats.map(({ format }) => format)).toContain(FORMAT);
});

describe.for(formats)('format $format', (files) => {
  const { format, held, json } = files;

  test.for([
    ['database', openDataFolder],
    ['backup', restoreBackup],
  ])('a %s opens whole, with the Admin’s edits', async ([, open]) => {
    const member = await expectWhole(await open(files), files);
    const faq = (await member.get('/catalogue')).body.filter(({ kind }) => kind === 'faq');
    expect(faq.find(({ id }) => id === 'offline').question.en).toBe('The Admin’s question');
    expect(keysOf(faq)).not.toContain('faq/install');
    expect((await member.get('/user/me/records')).body.assistant).toHaveLength(1);
  });

  test('a database gains the new starter items, and its pictures can be used again', async () => {
    const member = await expectWhole(await openDataFolder(files), files);
    const { body: catalogue } = await member.get('/catalogue');
    const wanted = keysOf(starterItems()).filter((key) => key !== 'faq/install');
    expect(keysOf(catalogue)).toEqual(expect.arrayContaining(wanted));
    expect((await member.post('/poster', { coverUrl: held.picture.url })).status).toBe(201);
  });

  test('rule 14: a device’s database shows its work, and sends all of it', async () => {
    const server = await restoreBackup(files);
    const device = new TestDevice(server);
    onTestFinished(() => device.close());
    const dump = json('device.json.gz');
    await loadIndexedDb(device.indexedDB, dump);
    await device.signIn(held.member);
    // A film follows its posters only on the server.
    const contents = byId(held.synced).map(({ id, kind, data }) =>
      kind === 'film' ? { id } : { id, data },
    );
    expect(device.state.waiting).toHaveLength(dump.stores.outbox.rows.length);
    expect(byId(device.state.documents.values())).toMatchObject(contents);

    expect(await device.sync()).toBeUndefined();
    expect(device.state).toMatchObject({ waiting: [], issues: [] });
    // The outbox renames a poster and changes its cover, and the films that show it follow.
    const synced = structuredClone(byId(held.synced));
    for (const slide of synced.flatMap(({ data }) => data.posters ?? [])) {
      Object.assign(slide, synced.find(({ id }) => id === slide.posterId)?.data);
    }
    expect(byId(device.state.documents.values())).toMatchObject(
      synced.map(({ id, data }) => ({ id, data })),
    );
    const member = await server.logIn(held.member);
    expect(await documentsOf(member)).toMatchObject(synced);

    const openCache = () => Promise.reject(new Error('No Cache Storage here'));
    await sendUploads({ db: device.db, post: postThrough(device.api), openCache, onSettled() {} });
    const picture = await download(server, member, held.queuedUrl);
    expect([picture.status, (await picture.blob()).type]).toEqual([200, 'image/png']);
  });

  test('a file of unsent changes is a sync request', async () => {
    const member = await (await restoreBackup(files)).logIn(held.member);
    const changes = json('device.json.gz').stores.outbox.rows.map(
      ({ key, method, path, body }) => ({ key, method, path, body }),
    );
    const { body } = await member.post('/sync', { userId: member.id, format, changes });
    expect(body.results.map(({ error }) => error)).toEqual(changes.map(() => undefined));
    expect(await documentsOf(member)).toHaveLength(held.synced.length);
  });

  test('an export imports whole', async ({ member }) => {
    const file = await readExport('export.zip', readFileSync(files.path('export.zip')));
    const author = { userId: member.id, deviceId: 'd', name: '', deviceName: '' };
    const calls = additionsFrom(file, { author, documents: new Map() }).flatMap(
      ({ calls }) => calls,
    );
    await member.sync(calls.map(({ method, path, body }) => change(method, path, body)));
    expect(comparable(await documentsOf(member))).toMatchObject(comparable(held.documents));
    for (const { url, base64 } of files.uploads)
      expect(Buffer.from(file.pictures.get(url).bytes).toString('base64')).toBe(base64);
  });
});

test('rule 14: the Sync issues of a device of format 3 keep their conflicts and trash through Retry', async () => {
  const server = await restoreBackup(three);
  const device = new TestDevice(server);
  onTestFinished(() => device.close());
  const { dump, retried } = three.json('device-with-issues.json.gz');
  await loadIndexedDb(device.indexedDB, dump);
  await device.signIn(three.held.member);
  await device.sync();
  expect(device.state.issues).toHaveLength(retried.length);
  for (const { documentId } of device.state.issues) await device.resolve(documentId, 'retry');
  expect([await device.sync(), device.state.issues]).toEqual([undefined, []]);
  const stored = await documentsOf(await server.logIn(three.held.member));
  expect(stored.filter(({ id }) => retried.some((doc) => doc.id === id))).toMatchObject(
    byId(retried),
  );
});

test('a client written for format 3 syncs on, with its tags and its keys', async () => {
  const server = await openDataFolder(three);
  const { db } = server.services;
  const member = await server.logIn(three.held.member);
  const held = three.json('device.json.gz').stores.documents.rows;
  const id = three.held.sharedId;
  const have = tagsOf(held.filter((doc) => doc.id === id));
  const sync = async (changes) => {
    const { body } = await member.post('/sync', { userId: member.id, format: 3, changes, have });
    Object.assign(have, tagsOf(body.documents));
    return body;
  };
  // Its tag is one that the release had issued and then left behind.
  expect(await sync([])).toMatchObject({ unknown: [], removed: [], more: false });
  expect((await sync([])).documents).toEqual([]);
  const reply = await sync([change('PUT', `/plan/${id}`, { name: 'Later' })]);
  expect(reply).not.toHaveProperty('cursor');
  expect(reply.documents).toMatchObject([
    {
      patch: [{ op: 'replace', path: '/name', value: 'Later' }],
      conflicts: expect.any(Array),
      trash: expect.any(Array),
    },
  ]);

  const { key } = await db
    .selectFrom('changeKeys')
    .select('key')
    .where('userId', '=', member.id)
    .orderBy('expiresAt')
    .executeTakeFirst();
  server.now += 179 * DAY_MS;
  await removeExpired(server.services);
  const later = await server.logIn(three.held.member);
  const { results } = (await later.sync([{ ...change('POST', '/plan', { name: 'Other' }), key }]))
    .body;
  expect(results).toMatchObject([{ error: { code: 'keyReused' } }]);
});
