import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '#tests/support/kit.ts';
import { runSql } from '#tests/support/run-sql.ts';
import { namesOf } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/with-plan.ts';

const actionsOn = async (api, sample) =>
  namesOf((await api.get(sample.plan)).body.aspects[0].goals[0].actions);

test('rule 5: with every reply dropped once, 100 queued creates make exactly 100 things', async ({
  app,
  network,
  api,
  sample,
}) => {
  await network.offline();
  const names = Array.from({ length: 100 }, (_, n) => `Step ${n}`);
  await app.screen.byRole('textbox', 'New action').focus();
  for (const name of names) {
    await app.page.keyboard.insertText(name);
    await app.page.keyboard.press('Enter');
  }
  await app.waiting(100);
  await network.dropReplies();
  await app.synced();
  expect(network.batches.flat().length).toBeGreaterThanOrEqual(200);
  expect(await actionsOn(api, sample)).toEqual(['Buy shoes', ...names]);
});

test('rule 9: a captive portal counts as offline, and the Sync screen says what waits', async ({
  app,
  network,
  api,
  sample,
}) => {
  await network.captivePortal();
  await app.plan.rename('Run', 'Walk');
  await app.plan.addAction('Walk', 'Stretch');
  await app.page.reload();
  await expect(app.sync.indicator).toHaveText('Offline · 2 waiting');
  await app.sync.show();
  await expect(app.sync.waiting).toHaveText([
    /Renamed goal “Run” to “Walk” in “Year”/,
    /Added action “Stretch” to “Year”/,
  ]);
  await network.online();
  await app.screen.button('Sync now').click();
  await expect(app.screen.byRole('heading', 'Nothing is waiting')).toBeVisible();
  expect(await actionsOn(api, sample)).toEqual(['Buy shoes', 'Stretch']);
});

test('rule 11: two tabs share one outbox offline, and send each change once', async ({
  app,
  network,
  api,
  sample,
}) => {
  const tab = await app.newTab(app.page.url());
  await tab.synced();
  await network.offline();
  await app.plan.addAction('Run', 'From one');
  await expect(tab.plan.action('From one')).toBeVisible();
  await tab.plan.addAction('Run', 'From two');
  await expect(app.plan.action('From two')).toBeVisible();
  await Promise.all([app.waiting(2), tab.waiting(2)]);
  await network.online();
  await Promise.all([app.synced(), tab.synced()]);
  expect(network.batches.flat()).toHaveLength(2);
  expect(await actionsOn(api, sample)).toEqual(['Buy shoes', 'From one', 'From two']);
});

test('rule 1: on a full disk a change is not called saved, outlives a reload, and is saved once there is room', async ({
  app,
  network,
  context,
  api,
  sample,
}) => {
  const { page } = app;
  const cdp = await context.newCDPSession(page);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin: network.url, quotaSize: 1 });
  // Chromium trusts its last look at the quota for a while, so the disk is written to until it refuses.
  await network.serverDown();
  let added = 0;
  await expect(async () => {
    await app.plan.addAction('Run', `Step ${(added += 1)}`);
    await expect(page.getByRole('alert')).toContainText('storage is full', { timeout: 2000 });
  }).toPass({ timeout: 90_000 });
  await expect(app.sync.indicator).toHaveText('Needs attention');

  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(app.plan.action(`Step ${added}`)).toBeVisible();
  await cdp.send('Storage.overrideQuotaForOrigin', { origin: network.url });
  await network.online();
  await app.synced();
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await actionsOn(api, sample)).toEqual([
    'Buy shoes',
    ...Array.from({ length: added }, (_, n) => `Step ${n + 1}`),
  ]);
});

test('rule 1: a database connection that the system closed is reopened', async ({
  app,
  api,
  sample,
}) => {
  await app.page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...args) {
      window.connections.add(this);
      return transaction.apply(this, args);
    };
  });
  await app.page.reload();
  await app.synced();
  expect(
    await app.page.evaluate(
      () => [...window.connections].map((connection) => connection.close()).length,
    ),
  ).toBe(2);
  await app.plan.addAction('Run', 'After the close');
  await expect.poll(() => actionsOn(api, sample)).toEqual(['Buy shoes', 'After the close']);
});

test('rule 10: a server restored from a backup wipes nothing, and retry brings it up to date', async ({
  app,
  network,
  server,
  api,
  sample,
}) => {
  const [live, backup] = ['masar.db', 'backup.db'].map((name) =>
    join(server.env.MASAR_DATA_DIR, name),
  );
  runSql(server, `vacuum into '${backup}'`);
  await app.plan.addAction('Run', 'After the backup');
  await app.plans.create('Newer plan');
  await app.synced();

  await network.serverDown();
  for (const suffix of ['-wal', '-shm']) await rm(live + suffix, { force: true });
  await cp(backup, live);
  await network.online();
  await app.sync.show();
  await app.screen.button('Retry all').click({ timeout: 60_000 });
  await app.synced();
  expect(await actionsOn(api, sample)).toEqual(['Buy shoes', 'After the backup']);
  expect(namesOf((await api.get('/plan')).body)).toEqual(['Newer plan', 'Year']);
});

test('drafts outlive a page that is killed without warning', async ({
  app,
  context,
  api,
  sample,
}) => {
  const { page } = app;
  const url = page.url();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
  await app.screen.byRole('textbox', 'New goal').fill('Half a goal');
  await app.plan.choose('Buy shoes', 'Details');
  await app.screen.byRole('textbox', 'Note').fill('A long note\nof two lines');
  const witness = await context.newPage();
  await witness.goto('/manifest.webmanifest');
  await expect
    .poll(() => witness.evaluate(() => JSON.stringify(localStorage)))
    .toContain('two lines');
  const cdp = await context.newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  cdp.send('Page.crash').catch(() => undefined);
  await crashed;

  await page.close();
  await context.clock.resume();
  await app.reopen(url);
  await expect(app.screen.byRole('textbox', 'Note')).toHaveValue('A long note\nof two lines');
  await app.screen.button('button|Done').click();
  await expect(app.screen.byRole('textbox', 'New goal')).toHaveValue('Half a goal');
  await app.synced();
  expect((await api.get(sample.plan)).body.aspects[0].goals[0].actions[0].note).toBe(
    'A long note\nof two lines',
  );
});

test('a tick that is drawn first counts as unsaved, and outlives a page closed at once', async ({
  app,
  page,
  api,
  sample,
}) => {
  const state = await app.plan.checkbox('Buy shoes').evaluate((box) => {
    // No frame comes, so only the page's leaving can make the edit.
    window.requestAnimationFrame = () => 0;
    box.click();
    return document.querySelector('[data-sync]').dataset.sync;
  });
  expect(state).toBe('saving');
  await page.reload();
  await expect(app.plan.checkbox('Buy shoes')).toBeChecked();
  await app.synced();
  expect((await api.get(sample.plan)).body.aspects[0].goals[0].actions[0].complete).toBe(true);
});
