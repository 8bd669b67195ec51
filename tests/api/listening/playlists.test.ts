import { expect } from 'vitest';
import { change } from '#tests/support/rest-client.ts';
import { test } from '#tests/support/test-server.ts';

test('a playlist is made with a first track, then added to, reordered and trimmed', async ({
  member,
}) => {
  const made = await member.post('/playlist', {
    name: 'Night',
    entityName: 'solfeggio',
    entityId: '528',
  });
  const path = `/playlist/${made.body.id}`;
  const added = await member.post(`${path}/track`, {
    entityName: 'chakra',
    entityId: 'heart',
    trackType: 'pure',
  });
  expect([made.status, added.status]).toEqual([201, 201]);
  expect(added.body).toMatchObject({
    name: 'Heart chakra',
    frequency: 341.3,
    audioUrl: '/media/audio/chakra-heart.mp3',
  });

  const [first] = made.body.tracks;
  const reordered = await member.put(`${path}/reorder`, {
    newOrder: JSON.stringify([added.body.id, first.id]),
  });
  expect(reordered.body.tracks.map(({ entityId }) => entityId)).toEqual(['heart', '528']);
  await member.delete(`/playlist/track/${added.body.id}`);
  await member.put(path, { name: 'Dawn' });
  expect((await member.get('/playlist', { localization: 'ar' })).body).toMatchObject([
    { name: 'Dawn', tracks: [{ name: '528 هرتز · الانسجام' }] },
  ]);
  await member.delete(path);
  expect((await member.get('/playlist')).body).toEqual([]);
});

test('a name has at most 30 characters, and a track must be in the catalogue', async ({
  member,
}) => {
  expect((await member.post('/playlist', { name: '🌙'.repeat(30) })).status).toBe(201);
  expect((await member.post('/playlist', { name: '👩‍🌾'.repeat(30) })).status).toBe(201);
  expect((await member.post('/playlist', { name: '\u200f' })).body.message).toEqual([
    'name must not be empty.',
  ]);
  expect((await member.post('/playlist', { name: 'x'.repeat(31) })).body.message).toEqual([
    'name is too long. The most characters allowed is 30.',
  ]);
  const missing = await member.post('/playlist', {
    name: 'A',
    entityName: 'chakra',
    entityId: 'elbow',
  });
  expect(missing.body).toMatchObject({ statusCode: 404, code: 'noSuchTrack' });
});

test('a taken name is refused on a plain call, and never on a queued change', async ({
  member,
}) => {
  await member.post('/playlist', { name: 'Night' });
  const other = `/playlist/${(await member.post('/playlist', { name: 'Day' })).body.id}`;
  expect((await member.post('/playlist', { name: 'night' })).status).toBe(409);
  expect((await member.put(other, { name: 'Night' })).status).toBe(409);
  expect((await member.put(other, { name: 'DAY' })).status).toBe(200);
  expect(
    (await member.sync([change('POST', '/playlist', { name: 'Night' })])).body.results[0].status,
  ).toBe(201);
});

test('preferences exist before they are first set, and belong to their user', async ({
  server,
  member,
}) => {
  expect((await member.get('/preferences')).body.theme).toBe('system');
  expect((await member.put('/preferences', { theme: 'dark' })).body.theme).toBe('dark');
  expect((await member.get('/preferences')).body.theme).toBe('dark');
  expect((await (await server.signUp()).get('/preferences')).body.theme).toBe('system');
});

test('a restored playlist whose name has been taken gets a number', async ({ member }) => {
  const name = 'Quiet evenings by the window';
  const { id } = (await member.post('/playlist', { name })).body;
  await member.delete(`/playlist/${id}`);
  await member.post('/playlist', { name: name.toUpperCase() });
  expect((await member.post(`/document/${id}/restore`)).body.name).toBe(
    'Quiet evenings by the wind (2)',
  );
});
