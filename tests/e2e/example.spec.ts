import { expect, test } from '#tests/support/kit.ts';

test('a plan made offline reaches a second device', async ({ app, network, secondDevice }) => {
  await app.signIn();
  await app.readyOffline();
  await network.offline();
  await network.serverDown();
  await app.plans.create('Learn Spanish');
  await app.waiting(1);
  await network.online();
  await app.synced();
  const laptop = await secondDevice();
  await laptop.plans.show();
  await expect(laptop.plans.link('Learn Spanish')).toBeVisible();
});
