import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished } from 'vitest';
import { postThrough, sendUploads } from '#client/offline/upload-sender.ts';
import { readExport } from '#domain/accounts/own-data/export-file.ts';
import { additionsFrom } from '#domain/accounts/own-data/import-changes.ts';
import { restore } from '#server/backup/restore.ts';
import { readConfig } from '#server/config.ts';
import { appliedMigrations, migrationNames } from '#server/db/migrate.ts';
import { starterItems } from '#server/features/catalogue/store.ts';
import { comparable } from '#tests/support/comparable.ts';
import { loadIndexedDb } from '#tests/support/raw-indexeddb.ts';
import { change } from '#tests/support/rest-client.ts';
import { download } from '#tests/support/sample-files.ts';
import { freshStorage } from '#tests/support/storage.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { startTestServer, test } from '#tests/support/test-server.ts';

const fixture = (name) => join(import.meta.dirname, '../fixtures/format-3', name);
const unpacked = (name) => gunzipSync(readFileSync(fixture(name)));
const json = (name) => JSON.parse(unpacked(name).toString());
const current = json('masar.json.gz');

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

async function openDataFolder(name, held) {
  const storage = await freshStorage('');
  const uploads = join(storage.folder, 'uploads');
  return serverOn(storage, held, async () => {
    await writeFile(join(storage.folder, 'masar.db'), unpacked(name));
    await mkdir(uploads);
    await writeFile(join(uploads, held.picture.file), held.picture.base64, 'base64');
  });
}

async function restoreBackup() {
  const storage = await freshStorage();
  const config = readConfig(storage.env, { demo: false });
  return serverOn(storage, current, () =>
    restore(config, fixture('backup.tar.gz'), { force: false }),
  );
}

/** Checks the accounts, documents, upload, rating and share, and gives the member. */
async function expectWhole(server, held) {
  expect(await appliedMigrations(server.services.db)).toEqual(migrationNames);
  const [member, friend] = [await server.logIn(held.member), await server.logIn(held.friend)];
  expect(await documentsOf(member)).toMatchObject(byId(held.documents));
  const picture = await (await download(server, member, held.picture.url)).arrayBuffer();
  expect(Buffer.from(picture).toString('base64')).toBe(held.picture.base64);
  expect((await member.get('/user/me/records')).body.ratings).toMatchObject([{ rating: 4 }]);
  await friend.put(`/plan/${held.sharedId}`, { name: 'Still shared' });
  expect((await member.get(`/plan/${held.sharedId}`)).body.name).toBe('Still shared');
  return member;
}

test.for([
  ['database', () => openDataFolder('masar.db.gz', current)],
  ['backup', restoreBackup],
])('a %s of format 3 opens whole, with the Admin’s edits', async ([, open]) => {
  const member = await expectWhole(await open(), current);
  const faq = (await member.get('/catalogue')).body.filter(({ kind }) => kind === 'faq');
  expect(faq.find(({ id }) => id === 'offline').question.en).toBe('The Admin’s question');
  expect(keysOf(faq)).not.toContain('faq/install');
  expect((await member.get('/user/me/records')).body.assistant).toHaveLength(1);
});

test('a database of format 3 gains the new starter items, and its pictures can be used again', async () => {
  const member = await expectWhole(await openDataFolder('masar.db.gz', current), current);
  const { body: catalogue } = await member.get('/catalogue');
  const wanted = keysOf(starterItems()).filter((key) => key !== 'faq/install');
  expect(keysOf(catalogue)).toEqual(expect.arrayContaining(wanted));
  expect((await member.post('/poster', { coverUrl: current.picture.url })).status).toBe(201);
});

test('rule 14: a device’s database of format 3 shows its work, and sends all of it', async () => {
  const server = await restoreBackup();
  const device = new TestDevice(server);
  onTestFinished(() => device.close());
  const dump = json('device.json.gz');
  await loadIndexedDb(device.indexedDB, dump);
  await device.signIn(current.member);
  const contents = byId(current.synced).map(({ id, data }) => ({ id, data }));
  expect(device.state.waiting).toHaveLength(dump.stores.outbox.rows.length);
  expect(byId(device.state.documents.values())).toMatchObject(contents);

  expect(await device.sync()).toBeUndefined();
  expect(device.state).toMatchObject({ waiting: [], issues: [] });
  // The outbox renames a poster and changes its cover, and the films that show it follow.
  const synced = structuredClone(byId(current.synced));
  for (const slide of synced.flatMap(({ data }) => data.posters ?? [])) {
    Object.assign(slide, synced.find(({ id }) => id === slide.posterId)?.data);
  }
  expect(byId(device.state.documents.values())).toMatchObject(
    synced.map(({ id, data }) => ({ id, data })),
  );
  const member = await server.logIn(current.member);
  expect(await documentsOf(member)).toMatchObject(synced);

  const openCache = () => Promise.reject(new Error('No Cache Storage here'));
  await sendUploads({ db: device.db, post: postThrough(device.api), openCache, onSettled() {} });
  const picture = await download(server, member, current.queuedUrl);
  expect([picture.status, (await picture.blob()).type]).toEqual([200, 'image/png']);
});

test('an export of format 3 imports whole', async ({ member }) => {
  const file = await readExport('export.zip', readFileSync(fixture('export.zip')));
  const author = { userId: member.id, deviceId: 'd', name: '', deviceName: '' };
  const calls = additionsFrom(file, { author, documents: new Map() }).flatMap(({ calls }) => calls);
  await member.sync(calls.map(({ method, path, body }) => change(method, path, body)));
  expect(comparable(await documentsOf(member))).toMatchObject(comparable(current.documents));
  const { bytes } = file.pictures.get(current.picture.url);
  expect(Buffer.from(bytes).toString('base64')).toBe(current.picture.base64);
});
