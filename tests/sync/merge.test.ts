import { expect } from 'vitest';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import { test as base } from '#tests/support/test-server.ts';

const test = base.extend({
  world: async ({ server }, use) => {
    server.services.config.MASAR_MAX_DEVICES = 3;
    const user = await server.addUser();
    const [phone, laptop, tablet] = await Promise.all(
      ['phone', 'laptop', 'tablet'].map((deviceId) => server.logIn(user, { deviceId })),
    );
    const sample = await addSamplePlan(phone);
    await use({
      ...sample,
      phone,
      laptop,
      tablet,
      rename: (device, name, was) => device.put(sample.goal, { name, was: { name: was } }),
      settle: (how, body) =>
        phone.post(`/document/${sample.ids.plan}/conflict/${how}`, {
          partId: sample.ids.goal,
          field: 'name',
          ...body,
        }),
      /** The goal's name, then each loser with its author's device. */
      async state() {
        const [{ data, conflicts }] = (await phone.sync()).body.documents;
        return [
          data.aspects[0].goals[0].name,
          ...conflicts.map(({ value, author }) => `${value} by ${author?.deviceId}`),
        ];
      },
    });
  },
});

test('rule 6: edits to different fields both stand, with no conflict', async ({ world }) => {
  await world.phone.put(world.action, { note: 'Size 39', was: { note: '' } });
  const { body } = await world.laptop.put(world.action, {
    executor: 'Sara',
    was: { executor: null },
  });
  expect(body).toMatchObject({ note: 'Size 39', executor: 'Sara' });
  expect(await world.state()).toEqual(['Run']);
});

test('rule 6: on one field the later arrival stands, and every other device’s value is kept', async ({
  world,
}) => {
  await world.rename(world.phone, 'Walk', 'Run');
  await world.rename(world.laptop, 'Swim', 'Run');
  await world.rename(world.tablet, 'Ride', 'Run');
  expect(await world.state()).toEqual(['Ride', 'Walk by phone', 'Swim by laptop']);
});

test('rule 6: an author keeps all her conflicts, and none equals the current value', async ({
  world,
}) => {
  await world.rename(world.phone, 'Walk', 'Run');
  await world.rename(world.laptop, 'Swim', 'Run');
  await world.rename(world.phone, 'Walk far', 'Swim');
  await world.rename(world.laptop, 'Swim far', 'Swim');
  expect(await world.state()).toEqual(['Swim far', 'Walk by phone', 'Walk far by phone']);
  await world.rename(world.laptop, 'Walk far', 'Swim far');
  expect(await world.state()).toEqual(['Walk far', 'Walk by phone']);
  await world.rename(world.phone, 'Walk on', 'Walk');
  expect(await world.state()).toEqual(['Walk on', 'Walk by phone', 'Walk far by laptop']);
});

test('rule 6: the same new value from two devices is no conflict, nor is an edit with no "was"', async ({
  world,
}) => {
  await world.rename(world.phone, 'Walk', 'Run');
  await world.rename(world.laptop, 'Walk', 'Run');
  await world.tablet.put(world.goal, { name: 'Ride' });
  expect(await world.state()).toEqual(['Ride']);
});

test('rule 6: a loser is restored or dismissed, and only what fits its field comes back', async ({
  world,
}) => {
  await world.rename(world.phone, 'Walk', 'Run');
  await world.rename(world.laptop, 'Swim', 'Run');
  await world.rename(world.tablet, 'Ride', 'Run');
  expect((await world.settle('restore', { value: { not: 'text' } })).status).toBe(400);
  for (const field of ['__proto__', 'id', 'actions']) {
    expect((await world.settle('restore', { field, value: [] })).status).toBe(404);
  }
  await world.settle('restore', { value: 'Walk', was: { name: 'Ride' } });
  expect(await world.state()).toEqual(['Walk', 'Swim by laptop']);
  await world.settle('dismiss', { value: 'Swim' });
  expect(await world.state()).toEqual(['Walk']);
});

test('rule 6: a loser that one device dismissed can still be restored, or reopened, by another', async ({
  world,
}) => {
  await world.rename(world.phone, 'Walk', 'Run');
  await world.rename(world.laptop, 'Swim', 'Run');
  await world.settle('dismiss', { value: 'Walk' });
  await world.settle('restore', { value: 'Walk', was: { name: 'Swim' } });
  expect(await world.state()).toEqual(['Walk']);
  for (const value of ['Swim', 'Swim', 'Walk']) await world.settle('reopen', { value });
  expect(await world.state()).toEqual(['Walk', 'Swim by undefined']);
});

test('rule 6: a restored weight has its factors, and so has the Undo of that', async ({
  world,
}) => {
  const mine = { everyday: true, importance: 3, timing: 2, repetition: 4 };
  const theirs = { everyday: false, importance: 1, timing: 1, repetition: 5 };
  await world.phone.put(world.action, { weightFactors: mine, was: { weight: null } });
  await world.laptop.put(world.action, { weightFactors: theirs, was: { weightFactors: null } });
  const restore = async (body) => {
    await world.settle('restore', { partId: world.ids.action, field: 'weight', ...body });
    return (await world.phone.get(world.plan)).body.aspects[0].goals[0].actions[0];
  };
  expect(await restore({ value: 24 })).toMatchObject({ weight: 24, weightFactors: mine });
  expect(await restore({ value: 5, along: { weightFactors: theirs } })).toMatchObject({
    weight: 5,
    weightFactors: theirs,
  });
});

test('rule 6: values that lost unranked are restored unranked', async ({ world }) => {
  const ten = (letter) => Array.from({ length: 10 }, (_, index) => `${letter}${index}`);
  const { id } = (await world.phone.post('/value', { name: 'Mine', values: ten('a') })).body;
  const was = { values: ten('a') };
  await world.phone.put(`/value/${id}`, { values: ten('b'), ranked: false, was });
  await world.laptop.put(`/value/${id}`, { values: ten('c'), was });
  await world.phone.post(`/document/${id}/conflict/restore`, { field: 'values', value: ten('b') });
  const { data } = (await world.phone.sync()).body.documents.find((doc) => doc.id === id);
  expect(data).toMatchObject({ values: ten('b'), ranked: false });
});

test('rule 6: when two devices’ dates cross, the date that fitted is kept as a conflict', async ({
  world,
}) => {
  const dates = { startDate: '2027-04-01', endDate: '2027-04-30' };
  await world.phone.put(world.action, dates);
  await world.phone.put(world.action, { startDate: '2027-04-20', was: dates });
  await world.laptop.put(world.action, { endDate: '2027-04-10', was: dates });
  expect((await world.phone.sync()).body.documents[0].conflicts).toMatchObject([
    { partId: world.ids.action, field: 'endDate', value: '2027-04-30' },
  ]);
});

test('conflicts count towards a document’s size', async ({ world }) => {
  const reopen = (letter) => world.settle('reopen', { value: letter.repeat(2_000_000) });
  for (const letter of 'abcdefghij') expect((await reopen(letter)).status).toBe(200);
  expect((await reopen('k')).body).toMatchObject({ statusCode: 413, code: 'tooLarge' });
});
