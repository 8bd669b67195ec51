import { expect } from 'vitest';
import { test } from '#tests/support/with-share.ts';

test('one day of a habit is postponed, moved again and put back', async ({ member, sample }) => {
  await member.put(sample.action, { repeat: 'FREQ=WEEKLY', startDate: '2027-03-01' });
  const postpone = async (to) => {
    await member.put(`${sample.action}/postpone`, { from: '2027-03-08', to });
    const { body } = await member.get('/agenda?from=2027-03-02&to=2027-03-15');
    return body.map(({ date }) => date);
  };
  expect(await postpone('2027-03-09')).toEqual(['2027-03-09', '2027-03-15']);
  expect(await postpone('2027-03-12')).toEqual(['2027-03-12', '2027-03-15']);
  expect(await postpone(null)).toEqual(['2027-03-08', '2027-03-15']);
});

test('many end dates are set at once, or none if an action is missing, and an unseen one is kept', async ({
  member,
  sample,
}) => {
  await member.put(sample.action, { endDate: '2027-04-01' });
  const actions = [crypto.randomUUID(), sample.ids.action].map((id) => {
    return { id, endDate: '2027-03-10', was: { endDate: '2027-03-01' } };
  });
  const path = `${sample.plan}/end-dates`;
  expect((await member.put(path, { actions })).status).toBe(410);
  expect((await member.get(sample.plan)).body.aspects[0].goals[0].actions).toMatchObject([
    { endDate: '2027-04-01' },
  ]);
  expect((await member.put(path, { actions: actions.slice(1) })).status).toBe(200);
  expect((await member.sync()).body.documents).toMatchObject([
    {
      data: { aspects: [{ goals: [{ actions: [{ endDate: '2027-03-10' }] }] }] },
      conflicts: [{ field: 'endDate', value: '2027-04-01' }],
    },
  ]);
});

test('an action that is in the trash comes back with the date that it was given', async ({
  member,
  sample,
}) => {
  const { plan, goal, action } = sample.ids;
  await member.delete(sample.goal);
  await member.put(`${sample.plan}/end-dates`, {
    actions: [{ id: action, endDate: '2027-03-10' }],
  });
  await member.post(`/document/${plan}/trash/${goal}/restore`, {});
  const { body } = await member.get(sample.plan);
  expect(body.aspects[0].goals[0].actions).toMatchObject([{ endDate: '2027-03-10' }]);
});
