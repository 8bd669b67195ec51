import { join } from 'node:path';
import { chromium, devices } from '@playwright/test';
import { Device } from '#tests/support/device.ts';
import { expect, test } from '#tests/support/kit.ts';
import { wholeBrowser } from '#tests/support/whole-browser.ts';

test('Chromium finds the app installable, and the app offers its prompt', async ({
  server,
  baseURL,
  adopt,
  t,
}) => {
  // Only a real profile can install: Playwright's usual contexts are incognito.
  const profile = join(server.env.MASAR_DATA_DIR, 'profile');
  const context = await adopt(
    await chromium.launchPersistentContext(profile, { ...wholeBrowser, baseURL }),
  );
  const app = new Device(await context.newPage(), t);
  await app.signIn();
  await app.readyOffline();
  const cdp = await context.newCDPSession(app.page);
  expect((await cdp.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);

  const { icons } = JSON.parse((await cdp.send('Page.getAppManifest')).data);
  const maskable = icons.filter(({ purpose }) => purpose === 'maskable').map(({ src }) => src);
  const widthOf = async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width;
  expect(await Promise.all(maskable.map((src) => app.page.evaluate(widthOf, src)))).toEqual([
    192, 512,
  ]);

  // The browser's own dialog cannot be driven, so its offer is replayed with a prompt that records.
  await app.page.evaluate(() => {
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), {
        prompt: async () => (window.prompted = true),
      }),
    );
  });
  await app.screen.button('Install the app').click();
  expect(await app.page.evaluate(() => window.prompted)).toBe(true);
  await context.close();
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent });

  test('the first download explains installing, and later ones do not', async ({ app }) => {
    await app.signIn('member');
    await app.listen.show('Playlists');
    await app.screen.button('Download').click();
    await expect(app.screen.dialog).toContainText('Add to Home Screen');
    await app.screen.button('Download in Safari anyway').click();
    await app.screen.button('Remove download').click({ timeout: 120_000 });
    await app.listen.download('هدوء المساء');
  });
});

test('offline, every screen opens from its address in either language, and the API does not', async ({
  app,
  network,
  page,
}) => {
  await app.signIn('member');
  await app.readyOffline();
  await network.serverDown();
  for (const [path, heading] of [
    ['/', 'Today'],
    ['/content/preparation/salplan', 'Plans'],
    ['/content/preparation/salplan/no-such-plan', 'Plan'],
    ['/content/frequency', 'Frequency'],
    ['/content/frequency/solfeggio', 'Solfeggio'],
    ['/content/playlists', 'Playlists'],
    ['/sync', 'Sync'],
    ['/trash', 'Trash'],
    ['/no/such/page', 'There is no such page'],
    ['/more', 'More'],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  }
  await page.getByRole('button', { name: 'العربية' }).click();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('المزيد');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(page.goto('/api/health')).rejects.toThrow('net::ERR');
});

test('a page that loaded past the worker still opens other screens offline', async ({
  app,
  network,
  page,
}) => {
  await app.signIn('member');
  await app.readyOffline();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Network.clearBrowserCache');
  await Promise.all([page.waitForEvent('load'), cdp.send('Page.reload', { ignoreCache: true })]);
  await expect(app.screen.text('Ready to work offline')).toBeVisible();

  await network.serverDown();
  await app.screen
    .byRole('link', 'Plans', undefined, app.screen.byRole('navigation', 'Main'))
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Plans');
});

test('rule 14: a new version waits for a yes, keeps the outbox, and reloads no other tab', async ({
  app,
  network,
  server,
  page,
}) => {
  await app.signIn();
  await app.readyOffline();
  const other = await app.newTab('/content/preparation/salplan');
  await other.screen.byRole('textbox', 'New plan').fill('Half typed');
  await other.page.evaluate(() => (window.sameLoad = true));
  await page.evaluate(() => (window.sameLoad = true));

  network.deployNewVersion();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(app.screen.button('Update now')).toBeVisible();
  await network.serverDown();
  await app.plans.create('Before the update');
  await app.waiting(1);
  expect(await page.evaluate(() => window.sameLoad)).toBe(true);

  // Calls to the API, as a sync that keeps trying makes them, must not hold the new version back.
  await page.evaluate(() => setInterval(() => fetch('/api/health').catch(() => {}), 10));
  await Promise.all([page.waitForEvent('load'), app.screen.button('Update now').click()]);
  await app.waiting(1);
  await expect(app.screen.button('Update now')).toBeHidden();
  await expect(other.screen.button('Update now')).toBeVisible();
  expect(await other.page.evaluate(() => window.sameLoad)).toBe(true);
  await network.online();
  await app.synced();
  expect((await (await server.as()).get('/plan')).body).toMatchObject([
    { name: 'Before the update' },
  ]);
});
