import { expect, vi } from 'vitest';
import { DAY_MS, limits } from '#domain/limits.ts';
import { chunks } from '#server/db/chunks.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { namesOf } from '#tests/support/sample-plan.ts';
import { declarePlans, emailsOf, entityOf, sharedWith, test } from '#tests/support/with-share.ts';

const send = (owner, sample, ...to) =>
  owner.post('/shared/copies', { ...entityOf(sample), accessorEmails: emailsOf(...to) });
const waiting = async (client) => (await client.get('/shared/copies?entityName=salplan')).body;
const pathOfFirst = async (client) => `/shared/copies/${(await waiting(client))[0].id}`;
const contents = ({ services }) => services.db.selectFrom('copyContents').selectAll().execute();

test('a copy is the plan as it was sent, and becomes the recipient’s own when she accepts it', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const other = await server.signUp();
  expect((await send(member, sample, friend, other)).body.validAccessorEmails).toHaveLength(2);
  await member.put(sample.plan, { name: 'Later' });
  await member.put(sample.goal, { name: 'Later' });
  expect(await waiting(friend)).toMatchObject([{ title: 'Year', owner: { id: member.id } }]);
  expect([(await friend.sync()).body.documents, (await friend.get(sample.plan)).status]).toEqual([
    [],
    404,
  ]);

  const { acceptedAs } = (await friend.put(`${await pathOfFirst(friend)}/approve`)).body;
  const [doc] = (await friend.sync()).body.documents;
  expect(doc).toMatchObject({
    id: acceptedAs,
    access: { permission: 'owner' },
    data: {
      name: 'Year',
      aspects: [{ goals: [{ name: 'Run', actions: [{ name: 'Buy shoes' }] }] }],
    },
  });
  expect(Object.values(sample.ids).filter((id) => JSON.stringify(doc).includes(id))).toEqual([]);
  expect([await waiting(friend), (await member.get(`/plan/${acceptedAs}`)).status]).toEqual([
    [],
    404,
  ]);
  const { sentCopies } = await sharedWith(member, entityOf(sample));
  expect(sentCopies.map((one) => one.approvalFlowStatus)).toEqual(['APPROVED', 'NEEDS_APPROVAL']);

  expect(await contents(server)).toHaveLength(1);
  await other.put(`${await pathOfFirst(other)}/reject`);
  expect([await contents(server), (await other.get('/plan')).body]).toEqual([[], []]);
});

test('a copy accepted ten times at once makes one plan', async ({ member, friend, sample }) => {
  await send(member, sample, friend);
  const path = await pathOfFirst(friend);
  const replies = await Promise.all(
    Array.from({ length: 10 }, () => friend.put(`${path}/approve`)),
  );
  const [plan, ...more] = (await friend.get('/plan')).body;
  expect([new Set(replies.map(({ body }) => body.acceptedAs)), more]).toEqual([
    new Set([plan.id]),
    [],
  ]);
  expect((await member.put(`${path}/reject`)).status).toBe(409);
});

test('no second copy is sent while one waits, and one that is withdrawn cannot be accepted', async ({
  server,
  member,
  friend,
  sample,
}) => {
  await send(member, sample, friend);
  expect((await send(member, sample, friend)).body.alreadySharedAccessorEmails).toEqual(
    emailsOf(friend),
  );
  const path = await pathOfFirst(friend);
  const stranger = await server.signUp();
  expect([
    (await stranger.put(`${path}/approve`)).status,
    (await stranger.put(`${path}/reject`)).status,
    (await member.put(`${path}/approve`)).status,
    (await member.put(`${path}/reject`)).status,
    (await friend.put(`${path}/approve`)).status,
  ]).toEqual([404, 404, 403, 200, 410]);
  await member.put(sample.plan, { name: 'Second draft' });
  await send(member, sample, friend);
  await friend.put(`${await pathOfFirst(friend)}/approve`);
  expect(namesOf((await friend.get('/plan')).body)).toEqual(['Second draft']);
});

test('a deleted plan’s copy is offered again only if the plan is restored, and can be withdrawn', async ({
  server,
  member,
  friend,
  sample,
}) => {
  await send(member, sample, friend);
  const path = await pathOfFirst(friend);
  const poked = vi.spyOn(server.services.pokes, 'send');
  await member.delete(sample.plan);
  expect(poked).toHaveBeenCalledWith([friend.id], undefined, 'account');
  expect(await waiting(friend)).toEqual([]);
  expect((await friend.get('/shared/notification/all')).body).toContainEqual({
    name: 'salplan',
    count: 0,
  });
  expect((await friend.put(`${path}/approve`)).status).toBe(410);
  expect((await send(member, sample, await server.signUp())).status).toBe(404);
  const restore = () => member.post(`/document/${sample.ids.plan}/restore`);
  await restore();
  expect(await waiting(friend)).toHaveLength(1);

  await member.delete(sample.plan);
  expect((await member.get('/shared/by-me')).body).toEqual([{ ...entityOf(sample), people: 1 }]);
  const [{ id }] = (await sharedWith(member, entityOf(sample))).sentCopies;
  await member.put(`/shared/copies/${id}/reject`);
  await restore();
  expect([await waiting(friend), (await member.get('/shared/by-me')).body]).toEqual([[], []]);
});

test('a purged plan takes its waiting copies with it', async ({
  server,
  member,
  friend,
  sample,
}) => {
  await send(member, sample, friend);
  const path = await pathOfFirst(friend);
  await member.delete(sample.plan);
  server.now += 31 * DAY_MS;
  await removeExpired(server.services);
  const later = await server.logIn(friend.user);
  expect([(await later.put(`${path}/approve`)).status, await contents(server)]).toEqual([404, []]);
});

test('an accepted copy stays listed when later ones are declined', async ({
  server,
  member,
  friend,
  sample,
}) => {
  for (const answer of ['approve', 'reject', 'reject']) {
    server.now += 1000;
    await send(member, sample, friend);
    await friend.put(`${await pathOfFirst(friend)}/${answer}`);
  }
  const { sentCopies } = await sharedWith(member, entityOf(sample));
  expect(sentCopies.map((one) => one.approvalFlowStatus)).toEqual(['REJECTED', 'APPROVED']);
});

test('a copy that a full account cannot take goes on waiting', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const { db } = server.services;
  const model = await db.selectFrom('documents').selectAll().executeTakeFirst();
  const full = Array.from({ length: limits.documents }, (_, n) => ({
    ...model,
    id: `d${n}`,
    ownerId: friend.id,
  }));
  for (const some of chunks(full)) await db.insertInto('documents').values(some).execute();
  await send(member, sample, friend);
  expect((await friend.put(`${await pathOfFirst(friend)}/approve`)).body.code).toBe(
    'tooManyDocuments',
  );
  expect(await waiting(friend)).toHaveLength(1);
});

test('a kind whose terms have no copies refuses to send them', async ({
  member,
  friend,
  sample,
}) => {
  declarePlans({ sharedAs: 'poster' });
  expect((await send(member, sample, friend)).body.code).toBe('noCopies');
});
