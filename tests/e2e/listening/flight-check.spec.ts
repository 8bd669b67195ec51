import { expect, phone, test } from '#tests/support/kit.ts';
import { expectPlaying } from '#tests/support/pages/player.ts';

test.use({ viewport: phone });

test('“Ready to work offline” waits for the covers', async ({ app, context }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route('**/media/catalogue/covers/**', (route) => held.then(() => route.continue()));
  await app.signIn();
  await app.synced();
  await app.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await app.screen.byRole('link', 'Not ready to work offline yet').click();
  await expect(app.screen.byRole('listitem', 'The app')).toHaveAttribute('data-done', 'true');
  await app.page.goBack();
  await expect(app.screen.text('Not ready to work offline yet')).toBeVisible();
  release();
  await app.readyOffline();
});

test('the flight check fetches what the tools need, offers first sounds, and is then true', async ({
  app,
  page,
  network,
}) => {
  const { screen } = app;
  const patience = { timeout: 120_000 };
  await app.signIn();
  await app.readyOffline();
  await screen.byRole('link', 'Ready to work offline').click();
  const tools = screen.byRole('listitem', 'The tools’ videos and music');
  await expect(tools).toHaveAttribute('data-done', 'true', patience);
  await expect(screen.text('Some things are not here yet')).toBeVisible();

  await screen.button('Download', undefined, screen.byRole('group', 'Starter sounds')).click();
  await expect(screen.text('Everything is on this device')).toBeVisible(patience);
  const onlineOnly = screen.byRole('region', 'What still needs a connection');
  await expect(onlineOnly).toContainText('Training0 of 6 on this device');

  await network.offline();
  await network.serverDown();
  for (const guide of ['tapping', '9g']) {
    await page.goto(`/content/communication/healingguide/${guide}`);
    await page.locator('video').evaluate((video) => video.play());
    await expectPlaying(page.locator('video'));
  }
  await page.goto('/content/affirmation');
  await page.getByRole('main').getByRole('link', { name: 'Sending an intention' }).click();
  await expectPlaying(page.locator('dialog video'));
  await page.goto('/downloads');
  await screen.button('Play {name}', { name: 'Starter sounds' }).click();
  await expectPlaying(page.locator('body > audio'));
  const music = ['story', 'magic'].map((name) => `/media/audio/${name}.mp3`);
  const statuses = (urls) => Promise.all(urls.map(async (url) => (await fetch(url)).status));
  expect(await page.evaluate(statuses, music)).toEqual([200, 200]);
});
