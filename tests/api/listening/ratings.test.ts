import { expect } from 'vitest';
import { test } from '#tests/support/test-server.ts';

const wave = { entityName: 'wave', entityId: 'deep-sleep' };
const MINE = '/rating/myRating/wave/deep-sleep';
const ALL = '/rating/allRating/wave/deep-sleep';
const TOTAL = '/rating/totalRating/wave/deep-sleep';

test('a member rates once, then changes and deletes her rating', async ({ server, member }) => {
  expect(await member.get(MINE)).toMatchObject({ status: 200, body: null });
  expect((await member.put(MINE, { rating: 3 })).status).toBe(404);
  const made = await member.post('/rating', { ...wave, rating: 4, description: ' <b>هادئ</b> ' });
  expect([made.status, made.body]).toEqual([
    201,
    {
      id: expect.any(String),
      ...wave,
      rating: 4,
      description: '<b>هادئ</b>',
      user: { name: 'User 1', picture: null },
      isMine: true,
      updatedAt: '2027-03-10T12:00:00.000Z',
    },
  ]);
  expect((await member.post('/rating', { ...wave, rating: 1 })).body.code).toBe('alreadyRated');

  server.now += 1000;
  await member.put(MINE, { rating: 5 });
  expect((await member.get(MINE)).body).toEqual({
    ...made.body,
    rating: 5,
    updatedAt: '2027-03-10T12:00:01.000Z',
  });
  expect((await member.put(MINE, { rating: 5, description: '' })).body.description).toBe(null);
  expect((await member.delete(MINE)).body).toEqual({ success: true });
  expect((await member.get(TOTAL)).body).toEqual({ totalRating: 0, totalCount: 0 });
});

test('ratings come ten a page, her own first and then the latest, with totals', async ({
  server,
  member,
}) => {
  await member.post('/rating', { ...wave, rating: 1, description: 'mine' });
  await member.post('/rating', { entityName: 'pureTone', entityId: 'moon', rating: 2 });
  for (let at = 1; at <= 11; at += 1) {
    server.now += 1000;
    await (await server.signUp()).post('/rating', { ...wave, rating: 5, description: `${at}` });
  }
  const page = async (query) =>
    (await member.get(ALL + query)).body.map(({ description }) => description).join();
  expect(await page('')).toBe('mine,11,10,9,8,7,6,5,4,3');
  expect([await page('?page=2'), await page('?page=3')]).toEqual(['2,1', '']);
  // (1 + 11 × 5) / 12
  expect((await member.get(TOTAL)).body).toEqual({ totalRating: 4.67, totalCount: 12 });
  expect((await member.get('/wave/deep-sleep')).body).toMatchObject({ rating: 4.67, myRating: 1 });
  const [{ pure_tones: tones }] = (await member.get('/pure-tone')).body;
  expect(tones.map(({ myRating }) => myRating)).toEqual([null, null, 2, null]);
  expect((await member.get('/rating/summary/pureTone')).body).toEqual([
    { entityId: 'moon', totalRating: 2, totalCount: 1, mine: { rating: 2, description: null } },
  ]);
});

test('only its author or an Admin deletes a rating, and it goes with its account', async ({
  server,
  member,
}) => {
  const [other, admin] = [await server.signUp(), await server.signUp({ role: 'admin' })];
  const rate = async (who) => (await who.post('/rating', { ...wave, rating: 3 })).body.id;
  const count = async () => (await admin.get(TOTAL)).body.totalCount;
  const [hers, theirs] = [await rate(member), await rate(other)];
  expect((await other.delete(`/rating/${hers}`)).status).toBe(403);
  await other.put(MINE, { rating: 1 });
  expect([(await member.get(MINE)).body.rating, await count()]).toEqual([3, 2]);
  expect((await admin.delete(`/rating/${hers}`)).body).toEqual({ success: true });
  expect((await other.delete(`/rating/${theirs}`)).body).toEqual({ success: true });
  expect(await count()).toBe(0);
  await rate(member);
  await server.services.db.deleteFrom('users').where('name', '=', 'User 1').execute();
  expect(await count()).toBe(0);
});

test('a bad rating is refused by name, and stores nothing', async ({ server, member }) => {
  for (const [fields, status, words] of [
    [{ rating: 0 }, 400, 'rating must be at least 1'],
    [{ rating: 6 }, 400, 'rating must be at most 5'],
    [{ rating: 2.5 }, 400, 'rating'],
    [{ rating: undefined }, 400, 'rating must not be empty'],
    [{ description: 'x'.repeat(601) }, 400, 'The most characters allowed is 600'],
    [{ entityName: 'otherSource', entityId: 'rain' }, 400, 'entityName'],
    [{ entityId: 'nothing' }, 404, 'The catalogue has no wave with the entityId nothing'],
  ]) {
    const reply = await member.post('/rating', { ...wave, rating: 3, ...fields });
    expect([reply.status, String(reply.body.message)]).toEqual([
      status,
      expect.stringContaining(words),
    ]);
  }
  expect((await member.get(`${ALL}?page=0`)).status).toBe(400);
  expect((await member.get('/rating/allRating/plan/1')).status).toBe(400);
  expect((await member.get(ALL)).body).toEqual([]);
  const longest = { ...wave, rating: 3, description: '🌙'.repeat(600) };
  expect((await member.post('/rating', longest)).status).toBe(201);
  expect((await (await server.signUp({ subscriptionEndsAt: null })).get(ALL)).status).toBe(403);
});
