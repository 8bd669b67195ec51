import { expect } from 'vitest';
import { test } from '#tests/support/test-server.ts';

const layer = (entityId, level = 50) => ({
  entityName: 'otherSource',
  entityId,
  trackType: 'pure',
  level,
});

test('a mix has one to four layers, each with a level up to 100', async ({ member }) => {
  const four = ['rain', 'sea', 'wind', 'fire'].map((id) => layer(id));
  const { body } = await member.post('/mix', { name: 'Storm', layers: four });
  for (const layers of [[], [...four, layer('night')], [layer('rain', 101)]])
    expect((await member.put(`/mix/${body.id}`, { layers })).status).toBe(400);
  await member.put(`/mix/${body.id}`, { layers: [layer('rain', 20)] });
  expect((await member.get('/mix')).body).toMatchObject([
    { name: 'Storm', layers: [layer('rain', 20)] },
  ]);
});

test('a film keeps its mix through a new title, and loses it to other music', async ({
  member,
}) => {
  const mix = { name: 'Storm', layers: [layer('rain')] };
  const posters = [{ slug: 'poster', name: 'Run', coverUrl: '/media/catalogue/covers/story.webp' }];
  const made = await member.post('/film', {
    title: 'Year',
    audioUrl: '/media/audio/source-rain.mp3',
    mix,
    posters,
  });
  expect(made.status, made.body.message).toBe(201);
  const path = `/film/${made.body.id}`;
  await member.put(path, { title: 'Next year' });
  expect((await member.get(path)).body.mix).toEqual(mix);
  await member.put(path, { audioUrl: '/media/audio/chakra-heart.mp3' });
  expect((await member.get(path)).body.mix).toBeNull();
});
