import { expect, onTestFinished } from 'vitest';
import { renamePlan } from '#domain/plans/commands.ts';
import { copyDatabase, restoreDatabase } from '#tests/support/database-copy.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { namesOf } from '#tests/support/sample-plan.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { test } from '#tests/support/test-server.ts';

const actionsOf = ({ aspects }) =>
  aspects.flatMap(({ goals }) => goals).flatMap(({ actions }) => actions);

function withIds({ aspects, ...plan }) {
  const named = (part) => ({ ...part, id: crypto.randomUUID() });
  const goalOf = (goal) => named({ ...goal, actions: goal.actions.map(named) });
  return {
    ...plan,
    aspects: aspects.map((aspect) => named({ ...aspect, goals: aspect.goals.map(goalOf) })),
  };
}

test.for(['retry', 'copy'])(
  'rule 10: the way out “%s” carries 20,000 actions with 5,000 more in the trash',
  async (way, { server, member }) => {
    const planId = (await member.post('/plan', { name: 'Small' })).body.id;
    const phone = await new TestDevice(server).signIn(member.user);
    onTestFinished(() => phone.close());
    const backup = await copyDatabase(server.services.db);
    const data = withIds(largePlan(10, 25, 100));
    const trashed = actionsOf(data).flatMap(({ id }, at) => (at % 5 ? [] : id));
    expect((await member.post(`/document/${planId}/merge`, { data, trashed })).status).toBe(200);
    await phone.sync();
    await phone.run(renamePlan, { planId, name: 'Hers' });
    const before = phone.doc(planId);

    await restoreDatabase(server.services.db, backup);
    await phone.sync();
    expect(await phone.resolve(planId, way)).toBe(true);
    expect([await phone.sync(), phone.state.issues]).toEqual([undefined, []]);
    const after = [...phone.state.documents.values()].find((doc) => doc.trash.length > 0);
    const contentOf = (doc) =>
      [
        doc.data.name,
        namesOf(actionsOf(doc.data)),
        namesOf(doc.trash.map(({ part }) => part)),
      ].join();
    expect([actionsOf(after.data).length, after.trash.length]).toEqual([20_000, 5000]);
    expect(contentOf(after)).toBe(contentOf(before));
  },
);

test('a merge finds a part that the copy has under another parent, and keeps its edits', async ({
  member,
}) => {
  const data = withIds(largePlan(1, 2, 2));
  const { id } = (await member.post('/plan', data)).body;
  const [from, to] = data.aspects[0].goals;
  to.actions.push(from.actions.shift());
  await member.put(`/plan/aspect/goal/action/${to.actions[2].id}`, { name: 'Edited meanwhile' });
  await member.post(`/document/${id}/merge`, { data });
  const [doc] = (await member.sync()).body.documents;
  expect(doc.data.aspects[0].goals.map(({ actions }) => namesOf(actions))).toEqual([
    ['Action 2'],
    ['Action 3', 'Action 4', 'Action 1'],
  ]);
  expect(doc.conflicts).toMatchObject([{ partId: to.actions[2].id, value: 'Edited meanwhile' }]);
});
