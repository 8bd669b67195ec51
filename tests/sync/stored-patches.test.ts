import { expect } from 'vitest';
import { MOST_PATCH_BYTES } from '#client/offline/confirmed.ts';
import { editAction, renamePlan } from '#domain/plans/commands.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { test as base } from '#tests/support/with-share.ts';

const test = base.extend({
  phone: async ({ server, member, sample: _ }, use) => {
    const phone = await new TestDevice(server).signIn(member.user);
    await phone.sync();
    await use(phone);
    phone.close();
  },
});

async function rename(phone, planId, name) {
  await phone.run(renamePlan, { planId, name });
  await phone.sync();
}

test('rule 3: small changes are stored as patches, until they outgrow their limit', async ({
  phone,
  sample,
}) => {
  const { plan, action } = sample.ids;
  const whole = async () => (await phone.db.table('documents').get(plan)).data.name;
  const { aspects } = phone.doc(plan).data;
  await rename(phone, plan, 'Second');
  await rename(phone, plan, 'Third');
  expect(phone.doc(plan).data.aspects).toBe(aspects);
  await phone.restart();
  expect([await whole(), phone.doc(plan).data.name, phone.state.waiting]).toEqual([
    'Year',
    'Third',
    [],
  ]);

  await phone.run(editAction, { actionId: action, note: 'x'.repeat(MOST_PATCH_BYTES) }, plan);
  await phone.sync();
  expect([await whole(), await phone.db.table('patches').count()]).toEqual(['Third', 0]);
});

test('rule 14: a whole document stored by a tab of an older release voids the patches and the cursor', async ({
  phone,
  member,
  sample,
}) => {
  const { plan } = sample.ids;
  await rename(phone, plan, 'Second');
  await member.put(sample.plan, { name: 'Third' });
  await member.post(`${sample.plan}/aspect`, { name: 'Work' });
  await phone.db.table('documents').put((await member.sync()).body.documents[0]);
  await phone.replica.refresh();
  expect(phone.doc(plan).data.name).toBe('Third');
  await rename(phone, plan, 'Fourth');
  await phone.restart();
  expect(phone.doc(plan).data).toMatchObject({ name: 'Fourth', aspects: [{}, { name: 'Work' }] });
});
