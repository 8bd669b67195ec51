import { DefaultQueryExecutor } from 'kysely';
import * as v from 'valibot';
import { expect, vi } from 'vitest';
import { id } from '#domain/fields.ts';
import { chunks } from '#server/db/chunks.ts';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import { entityOf, share, sharedWith, test as base } from '#tests/support/with-share.ts';

const test = base.extend({
  admin: async ({ server }, use) => use(await server.signUp({ role: 'admin' })),
  sample: async ({ admin }, use) => use(await addSamplePlan(admin)),
});

const toAll = (client, sample, permission = 'read') =>
  client.post('/admin/shared/to-all-active-users', { ...entityOf(sample), permission });

async function lastRound(admin, sample) {
  const reply = await sharedWith(admin, entityOf(sample), '?limit=0');
  return [
    reply.lastSharedByAdminToAllCount,
    reply.acceptanceRate,
    reply.lastSharedByAdminToAllTimestamp,
  ];
}

test('share-to-all reaches the customers who are active at that moment, and counts them', async ({
  server,
  admin,
  member,
  friend,
  sample,
}) => {
  await server.addUser({ subscriptionEndsAt: null });
  await server.addUser({ subscriptionEndsAt: server.now });
  await server.addUser({ role: 'admin' });
  await server.addUser({ demo: 1 });
  await share(admin, entityOf(sample), friend, 'update');
  expect(await lastRound(admin, sample)).toEqual([0, 0, null]);

  expect((await toAll(admin, sample)).body).toEqual({ newSharesCount: 1, alreadySharedCount: 1 });
  const access = async (client) => (await client.sync()).body.documents.map((doc) => doc.access);
  const late = await server.signUp();
  expect([await access(member), await access(friend), await access(late)]).toMatchObject([
    [{ permission: 'read', owner: { roleId: 2 } }],
    [{ permission: 'update' }],
    [],
  ]);

  server.now += 1000;
  expect((await toAll(admin, sample)).body).toEqual({ newSharesCount: 1, alreadySharedCount: 2 });
  expect((await toAll(admin, sample)).body).toEqual({ newSharesCount: 0, alreadySharedCount: 3 });
  const [{ shareId }] = await access(late);
  expect(v.is(id, shareId)).toBe(true);
  await late.delete(`/shared/${shareId}`);
  expect(await lastRound(admin, sample)).toEqual([3, 66.67, server.now]);
  expect(await lastRound(member, sample)).toEqual([0, 0, null]);
});

test('sharing with all again as “Can edit” makes the readers editors', async ({
  admin,
  member,
  friend,
  sample,
}) => {
  await share(admin, entityOf(sample), friend, 'update');
  await toAll(admin, sample);
  const { body } = await admin.post('/admin/shared/to-all-active-users', {
    ...entityOf(sample),
    permission: 'update',
  });
  expect(body).toEqual({ newSharesCount: 1, alreadySharedCount: 1 });
  expect((await member.put(sample.plan, { name: 'Ours' })).status).toBe(200);
  expect(await lastRound(admin, sample)).toEqual([2, 100, expect.any(Number)]);
});

test('only an Admin shares with all, and only what she owns', async ({ admin, member, sample }) => {
  const theirs = await addSamplePlan(member);
  expect([
    (await toAll(member, sample)).status,
    (await toAll(member, theirs)).status,
    (await toAll(admin, theirs)).status,
  ]).toEqual([403, 403, 404]);
});

test('an intention’s acceptance rate counts those who accepted, and whoever declined is asked afresh', async ({
  server,
  admin,
  member,
  friend,
}) => {
  const { id: entityId } = (await admin.post('/intention/saved', { name: 'Peace' })).body;
  const sample = { entity: { entityName: 'intention', entityId } };
  await server.addUser();
  await toAll(admin, sample);
  expect(await lastRound(admin, sample)).toEqual([3, 0, server.now]);
  for (const [client, answer] of [
    [member, 'approve'],
    [friend, 'reject'],
  ]) {
    const [entry] = (await client.get('/shared/details?entityName=intention')).body;
    await client.put(`/shared/${entry.id}/${answer}`);
  }
  expect(await lastRound(admin, sample)).toEqual([3, 33.33, server.now]);
  expect((await toAll(admin, sample)).body).toEqual({ newSharesCount: 1, alreadySharedCount: 2 });
});

test('share-to-all and a later edit take as many queries for 5,001 customers as for one, pokes included', async ({
  server,
  admin,
  member,
}) => {
  const { db, pokes } = server.services;
  async function queriesFor(customers) {
    const sample = await addSamplePlan(admin);
    const executed = vi.spyOn(
      Object.getPrototypeOf(DefaultQueryExecutor.prototype),
      'executeQuery',
    );
    const { body } = await toAll(admin, sample);
    const sharing = executed.mock.calls.length;
    await admin.put(sample.plan, { name: 'For everyone' });
    const editing = executed.mock.calls.length - sharing;
    executed.mockRestore();
    expect(body.newSharesCount).toBe(customers);
    return { sharing, editing };
  }
  const few = await queriesFor(1);
  const model = await db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', member.id)
    .executeTakeFirst();
  const crowd = Array.from({ length: 5000 }, (_, n) => ({
    ...model,
    id: crypto.randomUUID(),
    email: `c${n}@example.test`,
  }));
  for (const some of chunks(crowd)) await db.insertInto('users').values(some).execute();
  const poked = new Set();
  for (const { id: userId } of crowd)
    pokes.listen(
      { id: userId, userId },
      () => poked.add(userId),
      () => undefined,
    );

  expect(await queriesFor(5001)).toEqual(few);
  expect(few.sharing).toBeGreaterThan(0);
  expect(few.sharing).toBeLessThanOrEqual(12);
  await expect.poll(() => poked.size, { timeout: 30_000 }).toBe(5000);
});
