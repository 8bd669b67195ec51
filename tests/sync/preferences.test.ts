import { expect } from 'vitest';
import { hidePlan, setPreferences } from '#domain/accounts/preferences/commands.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { test } from '#tests/support/test-server.ts';

test('rule 7: two devices that hide different plans offline both win', async ({ server }) => {
  const user = await server.addUser();
  const phone = await new TestDevice(server).signIn(user);
  const laptop = await new TestDevice(server).signIn(user);
  const [home, work, trip] = [1, 2, 3].map(() => crypto.randomUUID());
  await phone.run(hidePlan, { planId: trip, hidden: true });
  for (const device of [phone, laptop]) await device.sync();

  await phone.run(hidePlan, { planId: home, hidden: true });
  await phone.run(setPreferences, { hijri: true });
  await laptop.run(hidePlan, { planId: work, hidden: true });
  await laptop.run(hidePlan, { planId: home, hidden: true });
  await laptop.run(hidePlan, { planId: trip, hidden: false });
  await laptop.run(setPreferences, { digits: 'arab' });
  for (const device of [phone, laptop, phone]) await device.sync();

  for (const device of [phone, laptop]) {
    const { data, conflicts } = device.state.documents.get(`preferences_${user.id}`);
    expect(data).toMatchObject({ hiddenPlans: [home, work], hijri: true, digits: 'arab' });
    expect(conflicts).toEqual([]);
    device.close();
  }
});

test('preferences refuse digits and plans that cannot be', async ({ member }) => {
  expect((await member.put('/preferences', { digits: 'roman' })).status).toBe(400);
  const hide = await member.put('/preferences/hidden-plans', { planId: 'x', hidden: true });
  expect(hide.status).toBe(400);
});
