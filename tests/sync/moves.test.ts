import { expect } from 'vitest';
import { locate } from '#domain/documents/parts.ts';
import { editAction } from '#domain/plans/commands.ts';
import { plans } from '#domain/plans/kind.ts';
import { addEntry, setDay } from '#domain/plans/log/commands.ts';
import { stepsToOtherPlan } from '#domain/plans/moves/to-other-plan.ts';
import { copyDatabase, restoreDatabase } from '#tests/support/database-copy.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { test as base } from '#tests/support/with-devices.ts';
import { entityOf, share } from '#tests/support/with-share.ts';

const test = base.extend({
  other: async ({ member }, use) => use(await addSamplePlan(member)),
});

const actionsIn = async (client, { plan }) =>
  (await client.get(plan)).body.aspects.flatMap(({ goals }) =>
    goals.map(({ actions }) => namesOf(actions)),
  );
const historyOf = async (client) =>
  (await client.get('/history?from=2027-03-01&to=2027-03-31')).body;

async function moveOut(device, from, to) {
  const [source, target] = [from, to].map(({ ids }) => device.doc(ids.plan));
  const { part } = locate(plans.lists, source.data, from.ids.action);
  const move = {
    part,
    from: source,
    to: target,
    parentId: to.ids.goal,
    userId: device.account.userId,
  };
  for (const { command, args, documentId } of stepsToOtherPlan(move, () => crypto.randomUUID())) {
    await device.run(command, args, documentId);
  }
}

test('an edit made meanwhile follows an action and its goal within their plan', async ({
  member,
  sample,
  deviceOf,
}) => {
  const goalId = (
    await member.post(`${sample.aspect}/goal`, { name: 'Swim', actions: [{ name: 'Last' }] })
  ).body.id;
  const aspectId = (await member.post(`${sample.plan}/aspect`, { name: 'Sport' })).body.id;
  const phone = await deviceOf(member);
  const before = phone.doc(sample.ids.plan).data.aspects[0].goals[1].actions[0].id;
  await phone.run(
    editAction,
    { actionId: sample.ids.action, name: 'Goggles', was: { name: 'Buy shoes' } },
    sample.ids.plan,
  );
  await member.put(`${sample.action}/move`, { goalId, before });
  await member.put(`/plan/aspect/goal/${goalId}/move`, { aspectId });
  await phone.sync();
  expect(await actionsIn(member, sample)).toEqual([[], ['Goggles', 'Last']]);
  expect(phone.doc(sample.ids.plan)).toMatchObject({
    conflicts: [],
    trash: [],
    data: { aspects: [{}, { goals: [{ id: goalId }] }] },
  });
  await member.delete(sample.goal);
  expect((await member.put(`${sample.action}/move`, { goalId: sample.ids.goal })).status).toBe(410);
});

test('a move to another plan keeps each one’s history, also from a shared plan', async ({
  member,
  friend,
  sample,
  deviceOf,
}) => {
  await share(member, entityOf(sample), friend);
  await member.put(sample.action, { complete: true, completedOn: '2027-03-01' });
  const hers = await addSamplePlan(friend);
  const phone = await deviceOf(friend);
  const actionId = sample.ids.action;
  await phone.run(setDay, { actionId, date: '2027-03-02', state: 'done' }, sample.ids.plan);
  await phone.run(
    addEntry,
    { actionId, id: crypto.randomUUID(), date: '2027-03-02', amount: 5 },
    sample.ids.plan,
  );
  await moveOut(phone, sample, hers);
  expect([await phone.sync(), phone.state.issues]).toEqual([undefined, []]);
  expect([await actionsIn(member, sample), await actionsIn(friend, hers)]).toEqual([
    [[]],
    [['Buy shoes', 'Buy shoes']],
  ]);
  expect(await historyOf(friend)).toMatchObject([
    { date: '2027-03-02', planId: hers.ids.plan, points: 1, amount: 5 },
  ]);
});

test('the original stays if its copy is refused', async ({ member, sample, other, deviceOf }) => {
  const phone = await deviceOf(member);
  await moveOut(phone, sample, other);
  await member.delete(other.goal);
  await phone.sync();
  expect(await actionsIn(member, sample)).toEqual([['Buy shoes']]);
  expect(phone.state.issues).toMatchObject([{ documentId: other.ids.plan }]);
});

test('the original stays if another device has changed it meanwhile, and she is told', async ({
  member,
  sample,
  other,
  deviceOf,
}) => {
  const phone = await deviceOf(member);
  await moveOut(phone, sample, other);
  await member.put(sample.action, { name: 'Red shoes' });
  await phone.sync();
  expect([await actionsIn(member, sample), await actionsIn(member, other)]).toEqual([
    [['Red shoes']],
    [['Buy shoes', 'Buy shoes']],
  ]);
  expect(phone.state.issues).toMatchObject([{ reason: { code: 'changedWhileMoving' } }]);
});

test.for(['retry', 'copy'])(
  'a recipient’s history outlives a restored server by the way out “%s”',
  async (way, { server, member, friend, sample, deviceOf }) => {
    await share(member, entityOf(sample), friend);
    const mark = (client, day, state = 'done') =>
      client.put(`${sample.action}/day/2027-03-${day}`, { state });
    await mark(friend, '01');
    const phone = await deviceOf(friend);
    const backup = await copyDatabase(server.services.db);
    await mark(friend, '01', 'open');
    await mark(friend, '02');
    await mark(member, '03');
    await phone.sync();
    await restoreDatabase(server.services.db, backup);
    await mark(member, '04');
    await phone.sync();
    await phone.resolve(sample.ids.plan, way);
    await phone.sync();
    const dates = async (client) => (await historyOf(client)).map(({ date }) => date.slice(8));
    expect([await dates(friend), await dates(member)]).toEqual([
      way === 'retry' ? ['02'] : ['01', '02'],
      ['04'],
    ]);
  },
);
