import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { both, mp3, uploadAsset, uploadLogo } from '#tests/support/admin-calls.ts';
import { download, pdf, picture, upload } from '#tests/support/sample-files.ts';
import { test } from '#tests/support/with-services.ts';

const video = await readFile(new URL('../../support/video/five-seconds.mp4', import.meta.url));
const film = await readFile(
  new URL('../../../content/media/videos/chakra-root.mp4', import.meta.url),
);
const bytesOf = async (response) => Buffer.from(await (await response).arrayBuffer());

async function storedNames({ services }) {
  const names = [];
  for await (const name of services.files.list()) names.push(name);
  return names;
}

async function* inPieces(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

test('a recording streams in, has its length read, and plays for subscribers alone', async ({
  server,
  admin,
  member,
  guest,
}) => {
  for (const [use, bytes, type, seconds] of [
    ['audio', await mp3(7), 'audio/mpeg', 7],
    ['video', film, 'video/mp4', 48],
    ['video', video, 'video/mp4', null],
  ]) {
    const { body } = await uploadAsset(server, admin, use, inPieces(bytes, 1000));
    expect(body).toMatchObject({ type, seconds, bytes: bytes.length });
    expect((await bytesOf(download(server, member, body.url))).equals(bytes)).toBe(true);
    expect((await download(server, guest, body.url)).status).toBe(403);
    expect((await download(server, undefined, body.url.replace('assets', 'brand'))).status).toBe(
      404,
    );
  }
});

test('a file is judged by its content, and a refused one leaves nothing', async ({
  server,
  admin,
}) => {
  async function* brokenOff() {
    yield await mp3(2);
    throw new Error('Hung up');
  }
  const svg = '<svg xmlns="http://www.w3.org/2000/svg"/>';
  const png = await picture().png().toBuffer();
  for (const [use, body, code, headers] of [
    ['audio', pdf, 'unsupportedFile', { 'content-type': 'audio/mpeg' }],
    ['audio', '', 'unsupportedFile'],
    ['audio', video, 'unsupportedFile'],
    ['video', await mp3(1), 'unsupportedFile'],
    ['video', video.subarray(0, 40), 'damagedFile'],
    ['audio', brokenOff(), 'cutShort'],
    ['video', video, 'fileTooLarge', { 'content-length': String(2 ** 31 + 1) }],
    ['image', svg, 'unsupportedFile'],
    ['image', png.subarray(0, 60), 'damagedPicture'],
    ['captions', '<html>', 'unsupportedFile'],
    ['captions', Buffer.from('WEBVTT\n\nCaf\xe9', 'latin1'), 'unsupportedFile'],
  ]) {
    expect([use, (await uploadAsset(server, admin, use, body, headers)).body.code]).toEqual([
      use,
      code,
    ]);
  }
  expect(await storedNames(server)).toEqual([]);
});

test('a cover is made small, and SRT captions become WebVTT', async ({ server, admin }) => {
  const stored = async (use, body) =>
    bytesOf(download(server, admin, (await uploadAsset(server, admin, use, body)).body.url));
  const cover = await stored('image', await picture(2560, 1000).jpeg().toBuffer());
  expect(await sharp(cover).metadata()).toMatchObject({ format: 'webp', width: 1280, height: 500 });
  expect(
    String(await stored('captions', '\ufeff1\n00:00:01,000 --> 00:00:02,500\nمرحبًا, 1,000\n')),
  ).toBe('WEBVTT\n\n1\n00:00:01.000 --> 00:00:02.500\nمرحبًا, 1,000\n');
});

test('a file fits only a field of its sort, and goes a month after its last use', async ({
  server,
  admin,
}) => {
  const [used, spare] = await Promise.all(
    [1, 2].map(async () => (await uploadAsset(server, admin, 'audio', await mp3(1))).body.url),
  );
  const logoUrl = await uploadLogo(server, admin);
  await admin.put('/admin/settings', { logoUrl });
  const item = { id: 'ours', name: both('Ours'), colour: '#112233', seconds: 1, audioUrl: used };
  expect(
    (await admin.post('/admin/catalogue/balance', { ...item, imageUrl: spare })).body.message,
  ).toEqual(['imageUrl: Upload a file.']);
  await admin.post('/admin/catalogue/balance', item);
  const listed = (await admin.get('/media/files')).body.filter(({ url }) =>
    url.startsWith('/media/assets/'),
  );
  expect(listed).toMatchObject([
    { url: used, etag: (await download(server, admin, used)).headers.get('etag') },
  ]);

  const keptAfter = async (days) => {
    server.now += days * DAY_MS;
    await removeExpired(server.services);
    const names = await storedNames(server);
    return [used, spare, logoUrl].map((url) => names.includes(url.split('/').pop()));
  };
  expect(await keptAfter(32)).toEqual([true, false, true]);
  await (await server.logIn(admin.user)).delete('/admin/catalogue/balance/ours');
  expect(await keptAfter(30)).toEqual([true, false, true]);
  expect(await keptAfter(2)).toEqual([false, false, true]);
});

const sample = (name) => readFile(new URL(`../../support/recordings/${name}`, import.meta.url));

test('an MP3 whose rate varies, and which has no header to say so, is measured', async ({
  server,
  admin,
}) => {
  const bytes = await sample('six-seconds-varying.mp3');
  const headers = { 'content-length': String(bytes.length) };
  expect((await uploadAsset(server, admin, 'audio', bytes, headers)).body.seconds).toBe(6);
});

test('the Admin is told of a file that a phone will not play', async ({ server, admin }) => {
  const told = async (use, name) => {
    const { status, body } = await uploadAsset(server, admin, use, await sample(name));
    return [status, body.warning ?? body.message];
  };
  expect(await told('audio', 'aac.m4a')).toEqual([201, undefined]);
  expect(await told('audio', 'lossless.m4a')).toEqual([415, expect.stringContaining('as ALAC')]);
  expect(await told('audio', 'vorbis.ogg')).toEqual([
    201,
    expect.stringContaining('older iPhones'),
  ]);
  for (const name of ['vp9.webm', 'hevc.mp4'])
    expect(await told('video', name)).toEqual([201, expect.stringContaining('H.264')]);
});

test('every picture takes the same formats, and a HEIC photo gets advice', async ({
  server,
  admin,
}) => {
  const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'.padEnd(64, '\0'), 'latin1');
  const files = ['jpeg', 'png', 'webp', 'gif'].map((format) =>
    picture().toFormat(format).toBuffer(),
  );
  for (const send of [
    ...['image', 'logo'].map((use) => (bytes) => uploadAsset(server, admin, use, bytes)),
    ...['picture', 'avatar', 'proof'].map(
      (purpose) => (bytes) => upload(server, admin, bytes, { purpose }),
    ),
  ]) {
    for (const file of files) expect((await send(await file)).status).toBe(201);
    expect((await send(heic)).body.message).toContain('HEIC photo as JPG');
  }
});
