import { readFile } from 'node:fs/promises';
import { expect, test } from '#tests/support/kit.ts';
import { runSql } from '#tests/support/run-sql.ts';

const storedOn = (page) =>
  page.evaluate(async () => ({
    databases: (await indexedDB.databases())
      .map(({ name }) => name)
      .filter((name) => name.startsWith('masar-')),
    caches: (await caches.keys()).filter((name) => name.startsWith('masar-media')),
    keys: Object.keys(localStorage).filter((key) => key.startsWith('masar.')),
  }));

test('a first visit is in Arabic, whatever the browser’s language', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, locale: 'en-US' });
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'خطة لحياتك' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await page.close();
});

test('login says what is wrong: the password, or the network', async ({ app, network, page }) => {
  await app.submitLogin('friend', 'wrong');
  await expect(page.getByRole('alert')).toHaveText('The e-mail address or password is wrong.');
  await network.captivePortal();
  await app.submitLogin('friend');
  await expect(page.getByRole('alert')).toContainText('This needs a connection');
});

test.describe(() => {
  test.use({ expectedErrors: /status of 400/ });

  test('the printed link signs in once, and leaves the address bar', async ({
    page,
    server,
    secondDevice,
  }) => {
    const [link] = /http\S+autologin\S+/.exec(server.output);
    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'Today', exact: true })).toBeVisible();
    const other = await secondDevice(null);
    await other.page.goto(link);
    await expect(other.page.getByRole('alert')).toHaveText('Invalid Link');
    await expect(other.page).toHaveURL('/autologin');
  });
});

test('someone with no subscription is kept out of the portal', async ({ app, page }) => {
  await app.submitLogin('guest');
  await page.waitForURL('/subscription');
  await page.goto('/content/playlists');
  await expect(page).toHaveURL('/subscription');
});

test.describe('with one device allowed', () => {
  test.use({ settings: { MASAR_MAX_DEVICES: '1' } });

  test('rule 12: a signed-out device keeps her work from the next user, and sends it when she is back', async ({
    app,
    secondDevice,
    page,
  }) => {
    await app.signIn();
    await app.readyOffline();
    await app.setOffline(true);
    await app.plans.create('Private plan');
    await app.screen.byRole('textbox', 'New aspect').fill('Private draft');

    const laptop = await secondDevice(null);
    await laptop.submitLogin();
    await expect(laptop.screen.dialog).toContainText('Cannot log in from more than 1 device');
    await laptop.screen.button('Log out all devices').click();
    await laptop.page.waitForURL('/portal');
    await app.setOffline(false);
    await expect(page.getByText('This device was logged out.')).toBeVisible({ timeout: 60_000 });

    await app.signIn('member');
    await app.synced();
    await app.plans.show();
    await expect(app.plans.link('A calmer working year')).toBeVisible();
    await expect(app.plans.link('Private plan')).toBeHidden();
    await page.goto('/logout');
    await app.screen.byRole('link', 'Log in').first().click();

    await app.submitLogin();
    await app.screen.button('Log out all devices').click();
    await app.synced();
    await app.plans.open('Private plan');
    await expect(app.screen.byRole('textbox', 'New aspect')).toHaveValue('Private draft');
  });

  test('logout counts unsent changes, saves them to a file, and offline frees the slot later', async ({
    app,
    network,
    page,
    server,
  }) => {
    await app.signIn('member');
    await app.readyOffline();
    await app.listen.show('Playlists');
    await app.listen.download('هدوء المساء');
    const tab = await app.newTab('/portal');
    await tab.plans.open('A calmer working year');
    await network.offline();
    await app.plans.create('Unsent');
    await app.plan.addAspect('Health');
    await app.waiting(2);
    expect(Object.values(await storedOn(page)).map((names) => names.length > 0)).toEqual([
      true,
      true,
      true,
    ]);

    await page.goto('/logout');
    await expect(page.getByText('2 changes have not been sent.')).toBeVisible();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      app.screen.button('Save to a file').click(),
    ]);
    const file = JSON.parse(await readFile(await download.path(), 'utf8'));
    expect(file.documents).toMatchObject([
      { data: { name: 'Unsent', aspects: [{ name: 'Health' }] } },
    ]);
    await (await tab.plan.edit('Craft')).fill('Typed in the other tab');
    await app.screen.button('Discard and log out').click();
    await Promise.all([page.waitForURL('/login'), tab.page.waitForURL('/login')]);
    await expect.poll(() => storedOn(page)).toEqual({ databases: [], caches: [], keys: [] });

    await network.online();
    await page.reload();
    await expect.poll(() => runSql(server, 'select * from sign_ins')).toEqual([]);
    // The file's changes are a sync request as they stand.
    const { results } = (await (await server.as('member')).sync(file.changes)).body;
    expect(results.map(({ status }) => status)).toEqual([201, 201]);
  });
});

test('logout can sync first, and then goes on by itself', async ({
  app,
  network,
  page,
  server,
}) => {
  await app.signIn();
  await app.readyOffline();
  await network.serverDown();
  await app.plans.create('Sent at last');
  await page.goto('/logout');
  await expect(app.screen.button('Sync now')).toBeVisible();
  await network.online();
  await page.waitForURL('/', { timeout: 60_000 });
  expect((await (await server.as()).get('/plan')).body).toMatchObject([{ name: 'Sent at last' }]);
});

test('rule 9: after the subscription ends, changes wait for its renewal', async ({
  app,
  network,
  server,
  page,
}) => {
  await app.signIn();
  await app.plans.show();
  await app.readyOffline();
  // Online, any sync could learn of the end and close the screen before the change is made.
  await network.serverDown();
  await app.plans.create('Kept');
  runSql(server, 'update users set subscription_ends_at = 1');
  await network.online();
  await expect(page.getByText('1 change waits on this device')).toBeVisible();
  runSql(server, `update users set subscription_ends_at = ${Date.now() + 1e9}`);
  await page.waitForURL('/portal', { timeout: 60_000 });
  await app.synced();
  expect((await (await server.as()).get('/plan')).body).toMatchObject([{ name: 'Kept' }]);
});

test('blocked storage gets its own screen', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
  });
  await page.goto('/');
  await expect(page.getByRole('heading')).toHaveText('Cookies must be enabled');
});

test('a renewal reopens the portal though no poke comes and no change waits', async ({
  app,
  server,
  page,
}) => {
  await page.clock.install();
  runSql(server, 'update users set subscription_ends_at = 1');
  // Or the stream's first ping would ask for the profile.
  await page.route('**/api/sync/ticket', (route) => route.abort());
  await app.submitLogin();
  await app.screen.byRole('heading', 'Your subscription has ended').waitFor();
  runSql(server, `update users set subscription_ends_at = ${Date.now() + 1e9}`);
  await page.clock.runFor(31_000);
  await page.waitForURL('/portal', { timeout: 60_000 });
});
