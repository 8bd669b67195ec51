import { expect } from 'vitest';
import { SetAside } from '#client/offline/replica.ts';
import { DAY_MS } from '#domain/limits.ts';
import {
  addAction,
  deleteAction,
  editAction,
  renameGoal,
  renamePlan,
} from '#domain/plans/commands.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { copyDatabase, restoreDatabase } from '#tests/support/database-copy.ts';
import { tagsOf } from '#tests/support/rest-client.ts';
import { namesOf } from '#tests/support/sample-plan.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { entityOf, share, test as base } from '#tests/support/with-share.ts';

const test = base.extend({
  /** The path of the friend's share of the sample, which lets her edit. */
  given: async ({ member, friend, sample }, use) =>
    use(await share(member, entityOf(sample), friend)),
  /** The friend's phone, which holds the sample. */
  phone: async ({ server, friend, given: _ }, use) => {
    const phone = await new TestDevice(server).signIn(friend.user);
    await phone.sync();
    await use(phone);
    phone.close();
  },
});

const renameRun = (phone, { ids }) =>
  phone.run(renameGoal, { goalId: ids.goal, name: 'Walk', was: { name: 'Run' } }, ids.plan);
const goalIn = (plan) => plan.aspects[0].goals[0];
const ownersGoal = async (member, sample) => goalIn((await member.get(sample.plan)).body).name;
const synced = async (client) => (await client.sync()).body.documents[0];

test('rule 11: each side’s edit pokes the other, and reaches her', async ({
  server,
  member,
  friend,
  phone,
  sample,
}) => {
  await renameRun(phone, sample);
  const poked = new Set();
  for (const { id: userId } of [member, friend]) {
    server.services.pokes.listen(
      { id: 'tablet', userId },
      () => poked.add(userId),
      () => undefined,
    );
  }
  await phone.sync();
  await expect.poll(() => poked).toEqual(new Set([member.id, friend.id]));
  expect(await ownersGoal(member, sample)).toBe('Walk');
  poked.clear();
  await member.put(sample.plan, { name: 'Ours' });
  await expect.poll(() => poked.has(friend.id)).toBe(true);
  await phone.sync();
  expect(phone.doc(sample.ids.plan).data.name).toBe('Ours');
});

test('rule 3: a tag covers the permission and the owner’s name', async ({
  server,
  member,
  friend,
  given,
}) => {
  const news = async (held) => (await friend.sync([], tagsOf([held]))).body.documents;
  const first = await synced(friend);
  expect(await news(first)).toEqual([]);
  await member.put(given, { permission: 'read' });
  const [second] = await news(first);
  expect(second.access.permission).toBe('read');
  await server.services.db
    .updateTable('users')
    .set({ name: 'Huda' })
    .where('id', '=', member.id)
    .execute();
  expect(await news(second)).toMatchObject([{ access: { owner: { name: 'Huda' } } }]);
});

test('rule 3: conflicts go to editors only, and name no other recipient', async ({
  server,
  member,
  friend,
  given,
  sample,
}) => {
  const other = await server.signUp({ name: 'Another client' });
  await share(member, entityOf(sample), other);
  await other.put(sample.goal, { name: 'Swim', was: { name: 'Run' } });
  await member.put(sample.goal, { name: 'Walk', was: { name: 'Run' } });
  expect((await synced(member)).conflicts).toMatchObject([{ author: { name: 'Another client' } }]);
  const hers = await synced(friend);
  expect(hers.conflicts).toMatchObject([
    { value: 'Swim', author: { name: '' }, winner: { userId: member.id, deviceId: '' } },
  ]);
  expect(JSON.stringify(hers)).not.toContain(other.id);
  await member.put(given, { permission: 'read' });
  expect((await synced(friend)).conflicts).toEqual([]);
});

test('rule 8: a deleted part, with its conflicts, is seen by the owner and by whoever deleted it', async ({
  member,
  friend,
  sample,
  given: _,
}) => {
  const restore = async (client, id) =>
    (await client.post(`/document/${sample.ids.plan}/trash/${id}/restore`)).status;
  const trashOf = async (client) => namesOf((await synced(client)).trash.map(({ part }) => part));
  await friend.delete(sample.action);
  await member.put(sample.goal, { name: 'Private', was: { name: 'Other' } });
  await member.delete(sample.goal);
  expect([await trashOf(member), await trashOf(friend)]).toEqual([
    ['Buy shoes', 'Private'],
    ['Buy shoes'],
  ]);
  expect((await synced(friend)).conflicts).toEqual([]);
  expect([
    await restore(friend, sample.ids.goal),
    await restore(friend, sample.ids.action),
  ]).toEqual([410, 410]);
  expect([
    await restore(member, sample.ids.goal),
    await restore(friend, sample.ids.action),
  ]).toEqual([200, 200]);
});

test('rules 9 and 10: after a revocation her edits are in Sync issues, the plan is gone, and she can keep a copy', async ({
  member,
  friend,
  given,
  phone,
  sample,
}) => {
  await renameRun(phone, sample);
  await member.delete(given);
  await member.put(sample.aspect, { name: 'Not for her' });
  await phone.sync();
  expect(phone.doc(sample.ids.plan)).toBeUndefined();
  expect(phone.state).toMatchObject({
    waiting: [],
    issues: [{ reason: 'removed', changes: [{}] }],
  });
  expect(await phone.resolve(sample.ids.plan, 'retry')).toBe(false);
  await phone.resolve(sample.ids.plan, 'copy');
  await phone.sync();
  expect((await friend.get('/plan')).body).toMatchObject([
    { aspects: [{ name: 'Health', goals: [{ name: 'Walk' }] }] },
  ]);
  expect([await ownersGoal(member, sample), phone.state.issues]).toEqual(['Run', []]);
});

test('rule 10: with nothing waiting, a revoked plan just leaves', async ({
  member,
  given,
  phone,
}) => {
  await member.delete(given);
  await phone.sync();
  expect([phone.state.documents.size, phone.state.issues]).toEqual([0, []]);
});

test('rule 9: lowered to read, her edits are in Sync issues, and retry works once she may edit again', async ({
  member,
  given,
  phone,
  sample,
}) => {
  await renameRun(phone, sample);
  await member.put(given, { permission: 'read' });
  await phone.sync();
  expect(goalIn(phone.doc(sample.ids.plan).data).name).toBe('Run');
  expect(phone.state.issues).toMatchObject([{ reason: { statusCode: 403 } }]);
  expect(() => renameRun(phone, sample)).toThrow('forbidden');
  expect(await phone.resolve(sample.ids.plan, 'retry')).toBe(false);

  await member.put(given, { permission: 'update' });
  await phone.sync();
  await phone.resolve(sample.ids.plan, 'retry');
  await phone.sync();
  expect([await ownersGoal(member, sample), phone.state.issues]).toEqual(['Walk', []]);
});

test('rule 9: her deletion in a plan that is in its owner’s trash waits in Sync issues', async ({
  member,
  phone,
  sample,
}) => {
  await phone.run(deleteAction, { actionId: sample.ids.action }, sample.ids.plan);
  await member.delete(sample.plan);
  await phone.sync();
  expect(phone.state.issues).toMatchObject([{ changes: [{ method: 'DELETE' }] }]);
  await member.post(`/document/${sample.ids.plan}/restore`);
  await phone.sync();
  await phone.resolve(sample.ids.plan, 'retry');
  await phone.sync();
  expect(goalIn((await member.get(sample.plan)).body).actions).toEqual([]);
});

test('rule 8: the owner’s own deletion in a plan that is in the trash takes effect', async ({
  member,
  sample,
}) => {
  await member.delete(sample.plan);
  expect((await member.delete(sample.action)).status).toBe(200);
  await member.post(`/document/${sample.ids.plan}/restore`);
  expect(goalIn((await member.get(sample.plan)).body).actions).toEqual([]);
});

test('rules 8 and 10: a plan leaves its recipient when its owner deletes it, and returns when she restores it', async ({
  server,
  member,
  friend,
  phone,
  sample,
}) => {
  await renameRun(phone, sample);
  await member.delete(sample.plan);
  await phone.sync();
  expect([phone.state.documents.size, phone.state.issues[0].reason]).toEqual([0, 'removed']);
  expect((await friend.get('/shared?entityName=salplan')).body).toEqual([]);

  await member.post(`/document/${sample.ids.plan}/restore`);
  await phone.sync();
  await phone.resolve(sample.ids.plan, 'retry');
  await phone.sync();
  expect(await ownersGoal(member, sample)).toBe('Walk');

  await member.delete(sample.plan);
  server.now += 31 * DAY_MS;
  await removeExpired(server.services);
  await phone.sync();
  expect([phone.state.documents.size, phone.state.issues]).toEqual([0, []]);
  expect(await server.services.db.selectFrom('shares').selectAll().execute()).toEqual([]);
});

test.for([
  ['lowers her to read', ({ member, given }) => member.put(given, { permission: 'read' })],
  ['stops sharing', ({ member, given }) => member.delete(given)],
  ['deletes the goal', ({ member, sample }) => member.delete(sample.goal)],
])(
  'rule 9: if the owner %s as she types, her own copy has her last words',
  async ([, interrupt], { member, friend, given, phone, sample }) => {
    const { plan: planId, action: actionId } = sample.ids;
    await interrupt({ member, given, sample });
    await phone.sync();
    const lastWords = { actionId, note: 'Size 39', was: { note: null } };
    expect(() => phone.run(editAction, lastWords, planId)).toThrow(SetAside);
    await phone.sync();
    expect(phone.state.issues[0].changes[0].names).toEqual({ title: 'Year', part: 'Buy shoes' });
    await phone.resolve(planId, 'copy');
    await phone.sync();
    const own = (await friend.sync()).body.documents.filter(({ ownerId }) => ownerId === friend.id);
    expect(own.map(({ data }) => goalIn(data).actions[0].note)).toEqual(['Size 39']);
    expect(phone.state.issues).toEqual([]);
  },
);

test('rule 9: a change that no copy holds outlasts "keep as my own copy"', async ({
  member,
  phone,
  sample,
}) => {
  const { plan: planId, goal: goalId } = sample.ids;
  await member.delete(sample.goal);
  await phone.sync();
  await phone.restart();
  await phone.run(addAction, { goalId, id: crypto.randomUUID(), name: 'Stretch' }, planId);
  await phone.sync();
  expect(await phone.resolve(planId, 'retry')).toBe(false);
  await phone.resolve(planId, 'copy');
  expect(phone.state.issues).toMatchObject([
    { copies: [], changes: [{ body: { name: 'Stretch' } }] },
  ]);
});

test('rule 10: a recipient cannot make her own a plan that the server lost, so its owner still can', async ({
  server,
  member,
  friend,
}) => {
  const [laptop, phone] = [
    await new TestDevice(server).signIn(member.user),
    await new TestDevice(server).signIn(friend.user),
  ];
  const backup = await copyDatabase(server.services.db);
  const planId = (await member.post('/plan', { name: 'New' })).body.id;
  await share(member, { entityName: 'salplan', entityId: planId }, friend);
  for (const device of [laptop, phone]) await device.sync();
  await phone.run(renamePlan, { planId, name: 'Ours' });
  await restoreDatabase(server.services.db, backup);

  await phone.sync();
  expect([phone.state.issues[0].reason, await phone.resolve(planId, 'retry')]).toEqual([
    'unknown',
    false,
  ]);
  await laptop.sync();
  await laptop.resolve(planId, 'retry');
  await laptop.sync();
  expect(namesOf((await member.get('/plan')).body)).toEqual(['New']);
  for (const device of [laptop, phone]) device.close();
});
