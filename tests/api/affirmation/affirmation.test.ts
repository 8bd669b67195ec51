import { expect } from 'vitest';
import { share, test } from '#tests/support/with-share.ts';

const arabic = { localization: 'ar' };
const namesOf = ({ body }) => body.map(({ name }) => name);

test.for(['intention', 'subliminal'])(
  'a saved %s is listed newest first, reworded and deleted, by its owner alone',
  async (tool, { server, member, friend }) => {
    const path = `/${tool}/saved`;
    const made = await member.post(path, { name: '  I begin ' });
    expect([made.status, made.body.name, made.body.shared]).toEqual([201, 'I begin', null]);
    server.now += 1000;
    await member.post(path, { name: '<b>أبدأ</b>' });
    expect(namesOf(await member.get(path))).toEqual(['<b>أبدأ</b>', 'I begin']);

    const one = `${path}/${made.body.id}`;
    expect((await friend.get(path)).body).toEqual([]);
    expect((await friend.put(one, { name: 'Mine' })).status).toBe(404);
    await member.put(one, { name: 'I go on' });
    expect((await member.get(one)).body.name).toBe('I go on');
    await member.delete(one);
    for (const name of [' ', 'x'.repeat(501), 7])
      expect((await member.post(path, { name })).status).toBe(400);
    expect(namesOf(await member.get(path))).toEqual(['<b>أبدأ</b>']);
  },
);

test('a shared intention is in its recipient’s list with its state, until she declines it', async ({
  member,
  friend,
}) => {
  const { id: entityId } = (await member.post('/intention/saved', { name: 'Peace' })).body;
  const path = await share(member, { entityName: 'intention', entityId }, friend, 'read');
  const listed = async () =>
    (await friend.get('/intention/saved')).body.map(({ name, shared }) => [
      name,
      `/shared/${shared.id}`,
      shared.approvalFlowStatus,
      shared.owner.id,
      shared.accessor.id,
    ]);
  expect(await listed()).toEqual([['Peace', path, 'NEEDS_APPROVAL', member.id, friend.id]]);
  await friend.put(`${path}/approve`);
  expect(await listed()).toEqual([['Peace', path, 'APPROVED', member.id, friend.id]]);
  await friend.put(`${path}/reject`);
  expect(await listed()).toEqual([]);
});

test.for(['intention', 'subliminal'])(
  'there are 8 categories of 10 general %s phrases, in both languages',
  async (tool, { member }) => {
    const categories = (await member.get(`/${tool}/category`)).body;
    expect([categories.length, categories[0]]).toEqual([8, { id: 'calm', name: 'Calm' }]);
    const seen = new Set();
    for (const { id } of categories) {
      const path = `/${tool}?categoryId=${id}`;
      const [en, ar] = [namesOf(await member.get(path)), namesOf(await member.get(path, arabic))];
      expect(en).toEqual(Array(10).fill(expect.stringMatching(/^[^ء-ي]+$/)));
      expect(ar).toEqual(Array(10).fill(expect.stringMatching(/^[^a-z]+$/i)));
      for (const name of [...en, ...ar]) seen.add(name);
    }
    expect(seen.size).toBe(160);
    expect((await member.get(`/${tool}?categoryId=none`)).status).toBe(404);
  },
);

test('subliminal items and protection videos come in the caller’s language', async ({ member }) => {
  const items = (await member.get('/subliminal')).body;
  expect(items.map(({ category }) => category).join()).toBe('Audio,Audio,Audio,Audio,Video,Video');
  expect((await member.get('/subliminal/calm', arabic)).body).toEqual({
    id: 'calm',
    name: 'سكينة النفس',
    category: 'Audio',
    imageURL: '/media/catalogue/covers/subliminal-calm.webp',
    url: '/media/audio/subliminal-calm.mp3',
    html: expect.stringContaining('<li>أتنفّس فأهدأ</li>'),
  });
  expect((await member.get('/subliminal/none')).status).toBe(404);
  expect((await member.get('/protection', arabic)).body.map(({ url }) => url)).toEqual(
    ['light', 'roots', 'water'].map((one) => `/media/catalogue/slides/protection-${one}-ar.mp4`),
  );
  expect((await member.get('/description/affirmation')).body.content).toContain('not a treatment');
});
