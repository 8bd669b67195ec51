import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { download, pdf, picture, upload } from '#tests/support/sample-files.ts';
import { test } from '#tests/support/test-server.ts';

const png = await picture().png().toBuffer();

test('a picture is drawn afresh: upright, with no metadata or hidden bytes', async ({
  server,
  member,
}) => {
  const photo = await picture()
    .withExif({ IFD0: { Artist: 'secret place' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const { status, body } = await upload(
    server,
    member,
    Buffer.concat([photo, Buffer.from('<script>')]),
  );
  expect([status, body.type]).toEqual([201, 'image/jpeg']);
  const other = await server.signUp({ subscriptionEndsAt: null });
  const bytes = Buffer.from(await (await download(server, other, body.url)).arrayBuffer());
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 40, height: 60 });
  expect([
    photo.includes('secret place'),
    bytes.includes('secret place'),
    bytes.includes('<script>'),
  ]).toEqual([true, false, false]);
  expect((await download(server, undefined, body.url)).status).toBe(401);
});

test('a file is judged by its content, and a refusal names the cause', async ({
  server,
  member,
}) => {
  const huge = await sharp({
    create: { width: 8000, height: 6300, channels: 3, background: '#fff' },
  })
    .jpeg({ quality: 1 })
    .toBuffer();
  for (const [bytes, fields, status, code] of [
    ['<svg xmlns="http://www.w3.org/2000/svg" onload="x()"/>', {}, 415, 'unsupportedFile'],
    ['<html><script>x()</script>', { purpose: 'proof' }, 415, 'unsupportedFile'],
    ['', {}, 415, 'unsupportedFile'],
    [pdf, { purpose: 'avatar' }, 415, 'unsupportedFile'],
    [png.subarray(0, png.length - 40), {}, 400, 'damagedPicture'],
    [huge, {}, 413, 'tooManyPixels'],
    [Buffer.concat([pdf, Buffer.alloc(15 * 2 ** 20)]), {}, 413, 'fileTooLarge'],
    [png, { id: '../../masar.db' }, 400, 'invalid'],
  ]) {
    expect((await upload(server, member, bytes, fields)).body).toMatchObject({
      statusCode: status,
      code,
    });
  }
  expect((await member.post('/media', { file: 'x' })).body.code).toBe('noFile');
});

test('a proof is for its owner and Admins, and a PDF is an attachment', async ({
  server,
  member,
}) => {
  const [admin, other] = [await server.signUp({ role: 'admin' }), await server.signUp()];
  const document = (await upload(server, member, pdf)).body.url;
  const photo = (await upload(server, member, png, { purpose: 'proof' })).body.url;
  // A client that names no purpose: the order makes it a proof.
  const plain = (await upload(server, member, png)).body.url;
  await member.post('/subscription/order', {
    quotationId: '1',
    paymentMethod: 'bank',
    proveUrl: plain,
  });
  for (const url of [document, photo, plain]) {
    const replies = await Promise.all(
      [member, admin, other].map((user) => download(server, user, url)),
    );
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 404]);
    expect(replies[0].headers.get('cache-control')).toBe('no-store');
    await Promise.all(replies.map((reply) => reply.arrayBuffer()));
  }
  const reply = await download(server, member, document);
  expect(reply.headers.get('content-disposition')).toMatch(/^attachment/);
  expect(Buffer.from(await reply.arrayBuffer())).toEqual(pdf);

  const borrowed = await other.post('/subscription/order', {
    quotationId: '1',
    paymentMethod: 'bank',
    proveUrl: photo,
  });
  expect(borrowed.body.code).toBe('noSuchUpload');
  expect((await other.put('/user/me/picture', { picture: photo })).status).toBe(400);
  expect((await member.put('/user/me/picture', { picture: photo })).body.code).toBe('notAPicture');
});

test('rule 13: a repeated id gets the first upload back, and another user’s gets 409', async ({
  server,
  member,
}) => {
  const id = crypto.randomUUID();
  const replies = await Promise.all([1, 2, 3].map(() => upload(server, member, png, { id })));
  replies.push(await upload(server, member, pdf, { id }));
  for (const { status, body } of replies)
    expect([status, body.url, body.type]).toEqual([201, `/media/uploads/${id}`, 'image/png']);
  expect((await upload(server, await server.signUp(), png, { id })).status).toBe(409);
  expect(await readdir(join(server.folder, 'uploads'))).toHaveLength(1);
});

test('after a week, only the proofs and avatars that are in use are kept', async ({
  server,
  member,
}) => {
  const add = async (purpose) => (await upload(server, member, png, { purpose })).body;
  const [worn, old, transfer, nationality, unused, cover] = [
    await add('avatar'),
    await add('avatar'),
    await add('proof'),
    await add('proof'),
    await add('proof'),
    await add('picture'),
  ];
  await member.put('/user/me/picture', { picture: worn.url });
  expect((await member.get('/user/me')).body.picture).toBe(worn.id);
  await member.post('/subscription/order', {
    quotationId: '2',
    paymentMethod: 'bank',
    proveUrl: transfer.url,
    nationalityProofUrl: nationality.url,
  });
  server.now += 8 * DAY_MS;
  await removeExpired(server.services);
  const again = await server.logIn(member.user);
  const statuses = [];
  for (const { url } of [worn, old, transfer, nationality, unused, cover]) {
    const reply = await download(server, again, url);
    await reply.arrayBuffer();
    statuses.push(reply.status);
  }
  expect(statuses).toEqual([200, 404, 200, 200, 404, 200]);
  expect(await readdir(join(server.folder, 'uploads'))).toHaveLength(4);
});
