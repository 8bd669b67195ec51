import { expect } from 'vitest';
import { PASSWORD, test } from '#tests/support/test-server.ts';

const TRACK = '/media/audio/solfeggio-528.mp3';

async function mediaCookie(server, fields?) {
  const { email } = await server.addUser(fields);
  const body = JSON.stringify({ email, password: PASSWORD });
  return (await server.fetch('/api/auth/login', { method: 'POST', body })).headers.get(
    'set-cookie',
  );
}

test('the nine solfeggio tones and seven chakras come in order, in the asked language', async ({
  member,
}) => {
  const tones = (await member.get('/solfeggio')).body;
  expect(tones.map(({ frequency }) => frequency)).toEqual([
    174, 285, 396, 417, 528, 639, 741, 852, 963,
  ]);
  expect(tones[4].translations).toMatchObject([
    { locale: 'ar', audioUrl: TRACK },
    { locale: 'en', audioUrl: TRACK },
  ]);
  const chakras = (await member.get('/chakra', { localization: 'ar' })).body;
  expect([chakras[0].name, chakras[6].name]).toEqual(['شاكرا الجذر', 'شاكرا التاج']);
});

test('the catalogue revalidates by ETag, and a restart leaves an edited item alone', async ({
  server,
  member,
}) => {
  const first = await member.get('/catalogue');
  const held = { 'if-none-match': first.headers.get('etag') };
  expect((await member.get('/catalogue', held)).status).toBe(304);
  const edited = { ...first.body.find(({ id }) => id === 'root'), seconds: 301 };
  await server.services.db
    .updateTable('catalogueItems')
    .set({ data: JSON.stringify(edited), editedAt: server.now })
    .where('id', '=', 'root')
    .execute();
  await server.restart();
  expect((await member.get('/catalogue', held)).body).toContainEqual(edited);
});

test('media needs a subscriber’s cookie, which opens nothing else', async ({ server }) => {
  const header = await mediaCookie(server);
  expect(header).toMatch(/Path=\/media; HttpOnly; Secure; SameSite=Strict/);
  const status = async (path, cookie = '') =>
    (await server.fetch(path, { method: 'HEAD', headers: { cookie: cookie.split(';')[0] } }))
      .status;
  expect(await status(TRACK, header)).toBe(200);
  expect(await status(TRACK)).toBe(401);
  expect(await status(TRACK, await mediaCookie(server, { subscriptionEndsAt: null }))).toBe(403);
  expect(await status('/api/plan', header)).toBe(401);
  expect(await status('/media/audio/..%2fmasar.db', header)).toBe(404);
});

test('media answers Range, If-Range and If-None-Match', async ({ server, member }) => {
  const get = async (headers?) => {
    const response = await server.fetch(TRACK, {
      headers: { authorization: `Bearer ${member.accessToken}`, ...headers },
    });
    return {
      status: response.status,
      headers: response.headers,
      bytes: Buffer.from(await response.arrayBuffer()),
    };
  };
  const whole = await get();
  const size = whole.bytes.length;
  const etag = whole.headers.get('etag');
  for (const [range, start, end] of [
    ['10-19', 10, 19],
    ['-5', size - 5, size - 1],
    [`${size - 3}-`, size - 3, size - 1],
    [`${size - 2}-99999999`, size - 2, size - 1],
  ]) {
    const part = await get({ range: `bytes=${range}`, 'if-range': etag });
    expect([part.status, part.headers.get('content-range')]).toEqual([
      206,
      `bytes ${start}-${end}/${size}`,
    ]);
    expect(part.bytes).toEqual(whole.bytes.subarray(start, end + 1));
  }
  const beyond = await get({ range: `bytes=${size}-` });
  expect([beyond.status, beyond.headers.get('content-range')]).toEqual([416, `bytes */${size}`]);
  expect((await get({ range: 'bytes=0-9', 'if-range': '"older"' })).bytes.length).toBe(size);
  expect((await get({ 'if-none-match': etag })).status).toBe(304);
});
