import { expect } from 'vitest';
import { test } from '#tests/support/test-server.ts';

const ids = (items) => items.map(({ id }) => id);

async function rewrite({ services: { db } }, kind, id, edit, columns = {}) {
  const key = (where) => where.and({ kind, id });
  const row = await db.selectFrom('catalogueItems').select('data').where(key).executeTakeFirst();
  const data = JSON.stringify(edit(JSON.parse(row.data)));
  await db
    .updateTable('catalogueItems')
    .set({ data, ...columns })
    .where(key)
    .execute();
}

test('waves come by category, alone and by search, in the asked language', async ({ member }) => {
  const categories = (await member.get('/wave/allCategories')).body;
  expect(ids(categories)).toEqual(['delta', 'theta', 'alpha', 'beta', 'gamma']);
  expect(ids(categories[0].waves)).toEqual(['deep-sleep', 'night-flight', 'rainy-night']);
  expect((await member.get('/wave/deep-sleep', { localization: 'ar' })).body).toMatchObject({
    name: 'نوم عميق',
    category: { id: 'delta', name: 'النوم · دلتا' },
    benefits: expect.stringMatching(/^- ختام/),
    rating: 0,
    myRating: null,
    mediaFiles: [
      {
        order: 1,
        withMusicUrl: '/media/audio/wave-deep-sleep-music.mp3',
        musicFreeUrl: '/media/audio/wave-deep-sleep.mp3',
      },
      { order: 2, name: 'نوم عميق (قصير)' },
    ],
  });
  expect((await member.get('/wave/nothing')).status).toBe(404);
  const search = async (query) =>
    ids((await member.get(`/wave/search?query=${encodeURIComponent(query)}`)).body);
  expect(await search(' NIGHT')).toEqual(['night-flight', 'rainy-night']);
  expect(await search('ايقَاع الارض')).toEqual(['earth-rhythm']);
  expect([await search('%'), (await search('')).length]).toEqual([[], 12]);
});

test('a wave with no cover or no category is not listed', async ({ server, member }) => {
  await rewrite(server, 'wave', 'night-flight', (wave) => ({ ...wave, imageUrl: null }));
  await rewrite(server, 'wave', 'rainy-night', (wave) => ({ ...wave, categoryId: null }));
  expect(ids((await member.get('/wave/allCategories')).body[0].waves)).toEqual(['deep-sleep']);
  expect((await member.get('/wave/search?query=night')).body).toEqual([]);
});

test('pure tones, other sources and the gates have the specified fields', async ({ member }) => {
  const get = async (path) => (await member.get(path)).body;
  expect((await get('/pure-tone')).map(({ pure_tones }) => pure_tones.length)).toEqual([4, 4, 4]);
  expect((await get('/other-sources'))[1]).toMatchObject({
    name: 'Steady noise',
    other_sources: [{ name: 'Pink noise', url: '/media/audio/source-pink.mp3' }, { id: 'brown' }],
  });
  expect((await get('/balance'))[0].url).toBe('/media/audio/balance-even-breath.mp3');
  expect((await get('/manifestation'))[2]).toMatchObject({
    name: 'Gratitude',
    mediaUrl: '/media/audio/manifestation-gratitude.mp3',
  });
  expect((await get('/chakra')).at(-1).name).toBe('All');
});

test('a playlist takes every kind of track, and keeps one that has left the catalogue', async ({
  server,
  member,
}) => {
  const tracks = [
    ['wave', 'deep-sleep', 'music'],
    ['wave', 'deep-sleep-short', 'pure'],
    ['pureTone', 'moon'],
    ['otherSource', 'rain'],
    ['balance', 'two-bowls'],
    ['manifestation', 'gratitude'],
    ['storyTrack', 'story'],
    ['chakra', 'all', 'music'],
  ].map(([entityName, entityId, trackType]) => ({ entityName, entityId, trackType }));
  const { id } = (await member.post('/playlist', { name: 'Mixed', tracks })).body;
  await server.services.db.deleteFrom('catalogueItems').where('id', '=', 'rain').execute();
  expect((await member.get(`/playlist/${id}`)).body.tracks.map(({ name }) => name)).toEqual([
    'Deep sleep · with music',
    'Deep sleep (short) · pure tone',
    '210.42 Hz · The Moon',
    null,
    'Two bowls',
    'Gratitude',
    'Story music',
    'All',
  ]);
});

test('an edited tone gains a field that it cannot do without, and keeps the operator’s edits', async ({
  server,
  member,
}) => {
  const edited = { editedAt: 1 };
  await rewrite(
    server,
    'chakra',
    'root',
    ({ colour, ...item }) => ({ ...item, seconds: 301 }),
    edited,
  );
  await rewrite(server, 'chakra', 'sacral', (item) => ({ ...item, videoUrl: null }), edited);
  await server.restart();
  const [root, sacral] = (await member.get('/chakra')).body;
  expect(root).toMatchObject({ id: 'root', seconds: 301, colour: '#c2413f' });
  expect(sacral).toMatchObject({ imageUrl: expect.any(String), videoUrl: null });
  expect((await member.get('/solfeggio')).body[0].translations[0].videoUrl).toBe(
    '/media/catalogue/videos/solfeggio-174.mp4',
  );
});
