import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { Unreachable } from '#client/offline/http.ts';
import { requeuePictures } from '#client/offline/requeue-pictures.ts';
import { postThrough, queuedFile, sendUploads } from '#client/offline/upload-sender.ts';
import { Uploads } from '#client/offline/uploads.ts';
import { DAY_MS, limits } from '#domain/limits.ts';
import { uploadIdOf, uploadUrl } from '#domain/uploads/uploads.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { download, picture, upload } from '#tests/support/sample-files.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { PASSWORD, test } from '#tests/support/test-server.ts';

const png = await picture().png().toBuffer();
const blobOf = (bytes) => new Blob([bytes], { type: 'image/png' });

async function openQueue(server, member) {
  const device = await new TestDevice(server).signIn(member.user);
  const { db, api } = device;
  let at = 0;
  const uploads = new Uploads({ db, now: () => at++, newId: server.newId, onChanged() {} });
  // No Cache Storage here, as on a device that has no room left in it.
  const openCache = () => Promise.reject(new Error('full'));
  async function send() {
    const context = { db, post: postThrough(api), openCache, onSettled() {} };
    const obstacle = await sendUploads(context).catch((error) => error);
    await uploads.load();
    const { waiting, refused } = uploads.state.get();
    const names = (rows) => rows.map(({ name }) => name);
    return { obstacle, waiting: names(waiting), refused: names(refused) };
  }
  return { device, uploads, send };
}

async function statusOf(server, user, url) {
  const reply = await download(server, await server.logIn(user, { deviceId: 'reader' }), url);
  await reply.arrayBuffer();
  return reply.status;
}

test('rule 13: a picture whose reply was lost is sent again, and stored once', async ({
  server,
  member,
}) => {
  const { device, uploads, send } = await openQueue(server, member);
  const url = await uploads.add(blobOf(png), 'sea.png');
  device.transport = (request) => server.fetch(request).then(() => new Response('<p>Wi-Fi</p>'));
  expect(await send()).toEqual({
    obstacle: expect.any(Unreachable),
    waiting: ['sea.png'],
    refused: [],
  });
  device.transport = server.fetch;
  expect(await send()).toEqual({ obstacle: undefined, waiting: [], refused: [] });
  const stored = await server.services.db.selectFrom('uploads').select('id').execute();
  expect(stored).toEqual([{ id: uploadIdOf(url) }]);
  expect(await device.db.uploadBytes.count()).toBe(0);
});

test('rule 13: a refused picture is kept, and holds up no other', async ({ server, member }) => {
  const { device, uploads, send } = await openQueue(server, member);
  const torn = png.subarray(0, png.length - 40);
  const id = uploadIdOf(await uploads.add(blobOf(torn), 'torn.png'));
  await uploads.add(blobOf(png), 'whole.png');
  expect(await send()).toEqual({ obstacle: undefined, waiting: [], refused: ['torn.png'] });
  expect(uploads.state.get().refused[0].refusal.code).toBe('damagedPicture');
  expect(Buffer.from(await (await queuedFile(device.db, id)).arrayBuffer())).toEqual(torn);
  await uploads.discard(id);
  expect(await queuedFile(device.db, id)).toBeUndefined();
});

test('rule 13: 429 means later, the fifth 500 makes an issue, and Retry sends it', async ({
  server,
  member,
}) => {
  const { device, uploads, send } = await openQueue(server, member);
  const id = uploadIdOf(await uploads.add(blobOf(png), 'sea.png'));
  const refusedAfter = [];
  for (const status of [429, 503, 500, 500, 500, 500, 500]) {
    const body = { statusCode: status, code: 'any', message: 'No' };
    device.transport = async () => Response.json(body, { status });
    refusedAfter.push((await send()).refused.length);
  }
  expect(refusedAfter).toEqual([0, 0, 0, 0, 0, 0, 1]);
  device.transport = server.fetch;
  await uploads.retry(id);
  expect(await send()).toEqual({ obstacle: undefined, waiting: [], refused: [] });
});

test('rule 13: a picture that a proxy finds too large waits, and holds up no other', async ({
  server,
  member,
}) => {
  const { device, uploads, send } = await openQueue(server, member);
  await uploads.add(blobOf(png), 'large.png');
  await uploads.add(blobOf(png), 'small.png');
  device.transport = async () => {
    device.transport = server.fetch;
    return new Response('<h1>413 Request Entity Too Large</h1>', { status: 413 });
  };
  expect(await send()).toEqual({
    obstacle: expect.any(Unreachable),
    waiting: ['large.png'],
    refused: [],
  });
  expect(await send()).toEqual({ obstacle: undefined, waiting: [], refused: [] });
});

test('rule 13: a picture that a change names and the server lacks is sent from the device’s copy', async ({
  server,
  member,
}) => {
  const { device, uploads, send } = await openQueue(server, member);
  const { db, api } = device;
  const [leaver, stayer] = [await server.signUp(), await server.signUp()];
  const lost = (await upload(server, leaver, png)).body.url;
  const theirs = (await upload(server, stayer, png)).body.url;
  await db.pictures.bulkPut([lost, theirs].map((url) => ({ url, bytes: png.length, etag: null })));
  await leaver.call('DELETE', '/user/me', { password: PASSWORD });

  const openCache = async () => ({ match: async () => new Response(blobOf(png)) });
  const changes = [{ body: { pictures: [lost, theirs, uploadUrl(server.newId())] } }];
  await requeuePictures({ db, api, uploads, openCache }, changes);
  expect(uploads.state.get().waiting).toMatchObject([{ id: uploadIdOf(lost) }]);
  expect(await send()).toEqual({ obstacle: undefined, waiting: [], refused: [] });
  expect((await download(server, member, lost)).status).toBe(200);
});

test('uploads that arrive together cannot pass the account’s limit', async ({ server, member }) => {
  const { db } = server.services;
  await upload(server, member, png);
  const { bytes } = await db.selectFrom('uploads').select('bytes').executeTakeFirst();
  await db
    .updateTable('uploads')
    .set({ bytes: limits.accountUploadBytes - bytes })
    .execute();
  const replies = await Promise.all([1, 2, 3, 4].map(() => upload(server, member, png)));
  expect(replies.filter(({ status }) => status < 300)).toHaveLength(1);
  expect(await readdir(join(server.folder, 'uploads'))).toHaveLength(2);
});

test('rule 13: the purge spares a picture in the data, a conflict or the trash', async ({
  server,
  member,
}) => {
  const add = async () => (await upload(server, member, png)).body.url;
  const urls = [await add(), await add(), await add(), await add()];
  const [current, lost, trashed] = urls;
  const plan = (await member.post('/plan', { name: lost })).body;
  await member.put(`/plan/${plan.id}`, { name: current, was: { name: 'something else' } });
  const aspect = (await member.post(`/plan/${plan.id}/aspect`, { name: trashed })).body;
  const statuses = async () => {
    await removeExpired(server.services);
    const all = [];
    for (const url of urls) all.push(await statusOf(server, member.user, url));
    return all;
  };
  server.now += 110 * DAY_MS;
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  server.now += 110 * DAY_MS;
  const again = await server.logIn(member.user, { deviceId: 'reader' });
  expect((await again.delete(`/plan/aspect/${aspect.id}`)).status).toBe(200);
  expect(await statuses()).toEqual([200, 200, 200, 404]);
  const marks = await server.services.db.selectFrom('uploads').select('unnamed').execute();
  expect(marks.map(({ unnamed }) => unnamed)).toEqual([0, 0, 0]);
});
