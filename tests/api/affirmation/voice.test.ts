import { expect } from 'vitest';
import { finishTake } from '#domain/affirmation/voice/take.ts';
import { DAY_MS } from '#domain/limits.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { download, picture, upload } from '#tests/support/sample-files.ts';
import { test } from '#tests/support/test-server.ts';

const voice = finishTake(new Float32Array(32_000).map((_, at) => Math.sin(at / 10)));

test('only its owner can fetch a recording: not an Admin, nor whoever has its words', async ({
  server,
  member,
}) => {
  const { status, body } = await upload(server, member, voice, { purpose: 'voice' });
  expect([status, body.type]).toEqual([201, 'audio/wav']);
  const own = await download(server, member, body.url);
  expect(own.headers.get('cache-control')).toBe('no-store');
  expect(Buffer.compare(Buffer.from(await own.arrayBuffer()), voice)).toBe(0);

  const made = await member.post('/recording', {
    name: 'I am calm',
    audioUrl: body.url,
    seconds: 1,
  });
  for (const other of [await server.signUp(), await server.signUp({ role: 'admin' })]) {
    // Naming its address in a document of her own gives her nothing.
    await other.post('/recording', { name: 'Hers', audioUrl: body.url, seconds: 1 });
    expect((await download(server, other, body.url)).status).toBe(404);
    expect((await other.get(`/recording/${made.body.id}`)).status).toBe(404);
  }
});

test('a voice must be in the form that every device can mix, and is never taken as a picture', async ({
  server,
  member,
}) => {
  const stereo = voice.with(22, 2);
  for (const bytes of [stereo, voice.slice(0, -2), await picture().png().toBuffer()]) {
    const { status, body } = await upload(server, member, bytes, { purpose: 'voice' });
    expect([status, body.message]).toEqual([415, expect.stringContaining('mono, 16 bits, 32 kHz')]);
  }
  expect((await upload(server, member, voice)).status).toBe(415);
});

test('a voice that no recording names is removed in time, and a named one stays', async ({
  server,
  member,
}) => {
  const send = async () => (await upload(server, member, voice, { purpose: 'voice' })).body;
  const [named] = [await send(), await send()];
  await member.post('/recording', { name: 'I am calm', audioUrl: named.url, seconds: 1 });
  for (let check = 0; check < 2; check += 1) {
    server.now += 110 * DAY_MS;
    await removeExpired(server.services);
  }
  expect(await server.services.db.selectFrom('uploads').select('id').execute()).toEqual([
    { id: named.id },
  ]);
});
