import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { both, mp3, uploadAsset, uploadLogo } from '#tests/support/admin-calls.ts';
import { download, pdf, picture } from '#tests/support/sample-files.ts';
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
