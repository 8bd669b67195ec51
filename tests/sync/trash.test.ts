import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { tagsOf } from '#tests/support/rest-client.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/test-server.ts';
import { rewriteStored, storedDocuments, storedText } from '#tests/support/stored-documents.ts';

async function daysLater(server, member, days) {
  server.now += days * DAY_MS;
  await removeExpired(server.services);
  return server.logIn(member.user, { logoutAll: true });
}

test('rule 8: deleting what is gone succeeds, and editing it gets 410', async ({ member }) => {
  const sample = await addSamplePlan(member);
  await member.delete(sample.goal);
  for (const path of [sample.goal, sample.action]) {
    expect([
      (await member.delete(path)).status,
      (await member.put(path, { name: 'x' })).status,
    ]).toEqual([200, 410]);
  }
  await member.delete(sample.plan);
  for (const path of [sample.plan, sample.aspect]) {
    expect([
      (await member.delete(path)).status,
      (await member.put(path, { name: 'x' })).status,
    ]).toEqual([200, 410]);
  }
});

test('rule 8: a restored part returns to its place, with the deleted parts that held it', async ({
  member,
}) => {
  const sample = await addSamplePlan(member);
  await member.post(`${sample.plan}/aspect`, { name: 'Work' });
  const before = (await member.get(sample.plan)).body;
  for (const level of ['action', 'goal', 'aspect', 'plan']) await member.delete(sample[level]);
  await member.post(`/document/${sample.ids.plan}/restore`);
  expect(namesOf((await member.get(sample.plan)).body.aspects)).toEqual(['Work']);
  await member.post(`/document/${sample.ids.plan}/trash/${sample.ids.action}/restore`);
  expect((await member.get(sample.plan)).body).toEqual(before);
  expect((await member.sync()).body.documents[0].trash).toEqual([]);
});

const orders = ['234', '243', '324', '342', '423', '432'];

/** A goal with the actions a1 to a5, which are named by their digits. */
async function fiveActions(member) {
  const actions = [1, 2, 3, 4, 5].map((digit) => ({ name: `a${digit}` }));
  const aspects = [{ name: 'Health', goals: [{ name: 'Run', actions }] }];
  const { body: plan } = await member.post('/plan', { name: 'Year', aspects });
  const [goal] = plan.aspects[0].goals;
  const each = (call) => async (digits) => {
    for (const digit of digits) await call(goal.actions[digit - 1].id);
  };
  return {
    remove: each((id) => member.delete(`/plan/aspect/goal/action/${id}`)),
    restore: each((id) => member.post(`/document/${plan.id}/trash/${id}/restore`)),
    names: async () =>
      namesOf((await member.get(`/plan/${plan.id}`)).body.aspects[0].goals[0].actions).join(' '),
  };
}

test('rule 8: neighbours return to their order, however they are deleted and restored', async ({
  member,
}) => {
  const { remove, restore, names } = await fiveActions(member);
  for (const deleted of orders) {
    for (const restored of orders) {
      await remove(deleted);
      await restore(restored);
      expect(await names(), `${deleted}, then ${restored}`).toBe('a1 a2 a3 a4 a5');
    }
  }
  await remove('31');
  await restore('3');
  expect(await names()).toBe('a2 a3 a4 a5');
});

test('rules 8 and 14: so do those that were deleted with only an index', async ({
  server,
  member,
}) => {
  const { remove, restore, names } = await fiveActions(member);
  const [{ id }] = await storedDocuments(server.services.db);
  for (const restored of orders) {
    await remove('234');
    await rewriteStored(server, id, (text) => text.replace(/"after":"[^"]*",/g, ''));
    await restore(restored);
    expect(await names(), restored).toBe('a1 a2 a3 a4 a5');
  }
});

test.for(['goal', 'plan'])(
  'rule 8: an action that is deleted after its %s does not come back with it',
  async (level, { member }) => {
    const sample = await addSamplePlan(member);
    const document = `/document/${sample.ids.plan}`;
    const actions = async () => (await member.get(sample.plan)).body.aspects[0].goals[0].actions;
    await member.delete(sample[level]);
    await member.delete(sample.action);
    await member.post(`${document}/restore`);
    await member.post(`${document}/trash/${sample.ids.goal}/restore`);
    expect(await actions()).toEqual([]);
    await member.post(`${document}/trash/${sample.ids.action}/restore`);
    expect(namesOf(await actions())).toEqual(['Buy shoes']);
  },
);

test('rule 8: a part is purged after 30 days, and not before', async ({ server, member }) => {
  const sample = await addSamplePlan(member);
  await member.delete(sample.action);
  await (await daysLater(server, member, 29)).delete(sample.goal);
  const later = await daysLater(server, member, 1);
  expect(namesOf((await later.sync()).body.documents[0].trash.map(({ part }) => part))).toEqual([
    'Run',
  ]);
  expect(
    (await later.post(`/document/${sample.ids.plan}/trash/${sample.ids.action}/restore`)).status,
  ).toBe(410);
});

test('rules 8 and 10: a purged document is removed from devices, and its words from the server', async ({
  server,
  member,
}) => {
  const sample = await addSamplePlan(member);
  const have = tagsOf((await member.sync()).body.documents);
  await member.delete(sample.plan);
  expect((await (await daysLater(server, member, 29)).sync([], have)).body).toMatchObject({
    removed: [],
    documents: [{ id: sample.ids.plan, deletedAt: expect.any(Number) }],
  });
  const later = await daysLater(server, member, 1);
  expect((await later.sync([], have)).body).toMatchObject({
    removed: [sample.ids.plan],
    unknown: [],
    documents: [],
  });
  expect([
    (await later.delete(sample.plan)).status,
    (await later.put(sample.goal, { name: 'x' })).status,
  ]).toEqual([200, 410]);
  expect(await storedText(server.services.db)).not.toContain('Buy shoes');
  expect(
    (await later.sync([], { [sample.ids.plan]: 'newer-than-the-backup.o' })).body.unknown,
  ).toEqual([sample.ids.plan]);
});
