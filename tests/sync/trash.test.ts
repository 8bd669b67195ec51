import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { keepHouse } from '#server/housekeeping.ts';
import { tagsOf } from '#tests/support/rest-client.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/test-server.ts';

async function daysLater(server, member, days) {
  server.now += days * DAY_MS;
  await keepHouse(server.services);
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
    documents: [{ data: { name: 'Year' } }],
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
  expect(
    JSON.stringify(await server.services.db.selectFrom('documents').selectAll().execute()),
  ).not.toContain('Buy shoes');
  expect(
    (await later.sync([], { [sample.ids.plan]: 'newer-than-the-backup.o' })).body.unknown,
  ).toEqual([sample.ids.plan]);
});
