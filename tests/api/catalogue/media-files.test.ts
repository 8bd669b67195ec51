import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { mediaPlaces } from '#domain/catalogue/media.ts';
import { startTestServer, test } from '#tests/support/test-server.ts';

const as = ({ accessToken }, headers = {}) => ({
  headers: { authorization: `Bearer ${accessToken}`, ...headers },
});

test('every file of the catalogue has a size and a tag, and listing them makes no audio', async ({
  server: { folder },
}) => {
  const audio = join(folder, 'no-audio-yet');
  const server = await startTestServer({ MASAR_AUDIO_CACHE: audio });
  const member = await server.signUp();
  const files = (await member.get('/media/files')).body;
  const named = [...mediaPlaces((await member.get('/catalogue')).body).values()];
  await server.stop();
  expect(named.length).toBeGreaterThan(100);
  expect(files.map(({ url }) => url)).toEqual(expect.arrayContaining(named));
  expect(existsSync(audio)).toBe(false);
});

test('the listed size and tag are those of the file that is sent', async ({ server, member }) => {
  const files = (await member.get('/media/files')).body;
  for (const [ending, type] of [
    ['solfeggio-528.mp3', 'audio/mpeg'],
    ['.webp', 'image/webp'],
  ]) {
    const { url, bytes, etag } = files.find((file) => file.url.endsWith(ending));
    const reply = await server.fetch(url, as(member));
    const { byteLength } = await reply.arrayBuffer();
    expect([byteLength, reply.headers.get('etag'), reply.headers.get('content-type')]).toEqual([
      bytes,
      etag,
      type,
    ]);
  }
});

test('a committed file is for subscribers, answers ranges, and opens no other path', async ({
  server,
  member,
}) => {
  const { url, bytes } = (await member.get('/media/files')).body.at(-1);
  const guest = await server.signUp({ subscriptionEndsAt: null });
  expect((await server.fetch(url)).status).toBe(401);
  expect((await server.fetch(url, as(guest))).status).toBe(403);
  const part = await server.fetch(url, as(member, { range: 'bytes=4-7' }));
  expect([part.status, part.headers.get('content-range')]).toEqual([206, `bytes 4-7/${bytes}`]);
  // Without it, Chromium would hold a whole download in memory.
  expect(part.headers.get('cache-control')).toBe('no-store');
  expect((await part.arrayBuffer()).byteLength).toBe(4);
  expect((await server.fetch('/media/catalogue/..%2faudio.json', as(member))).status).toBe(404);
});

test('only the two video sites may be framed, and no script comes from another site', async ({
  server,
}) => {
  const policy = (await server.fetch('/api/health')).headers.get('content-security-policy');
  expect(policy.split('; ')).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      'frame-src https://www.youtube-nocookie.com https://player.vimeo.com',
    ]),
  );
  expect(policy).not.toContain('script-src');
});
