import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import ICAL from 'ical.js';
import sharp from 'sharp';
import { expectSound } from '#tests/support/expect-sound.ts';
import { expect, phone, test } from '#tests/support/kit.ts';
import { SharesPage } from '#tests/support/pages/shares.ts';
import { runSql } from '#tests/support/run-sql.ts';
import { download, picture, upload } from '#tests/support/sample-files.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { DEMO_PASSWORD } from '#tests/support/server-process.ts';

test.use({ language: 'ar', viewport: phone, expectedErrors: /status of 400/ });

async function saved({ page }, press) {
  const [file] = await Promise.all([page.waitForEvent('download'), press()]);
  return { name: file.suggestedFilename(), buffer: await readFile(await file.path()) };
}

const share = (owner, entityName, entityId, who) =>
  owner.post('/shared/bulk', {
    entityName,
    entityId,
    accessorEmails: [`${who}@masar.test`],
    permission: 'read',
  });

const isCached = (page, url) =>
  page.evaluate(async (path) => Boolean(await caches.match(path)), url);

/** The names of this user's databases, caches and stored keys. */
const storesOf = (page, { id }) =>
  page.evaluate(async (userId) => {
    const databases = (await indexedDB.databases()).map(({ name }) => name);
    const names = [...databases, ...(await caches.keys()), ...Object.keys(localStorage)];
    return names.filter((name) => name.includes(userId));
  }, id);

test('after expiry she stops sharing, exports offline, deletes her account, and imports into another', async ({
  app,
  page,
  network,
  server,
  t,
}) => {
  const { screen } = app;
  const api = await server.as('friend');
  const sample = await addSamplePlan(api);
  await api.put(sample.action, { endDate: '2027-03-31' });
  const { body: photo } = await upload(server, api, await picture(90, 30).png().toBuffer());
  await api.post('/story', { name: 'البحر', imageUrl: photo.url, duration: 5 });
  const { body: face } = await upload(server, api, await picture().png().toBuffer());
  await api.put('/user/me/picture', { picture: face.id });
  await share(api, 'salplan', sample.ids.plan, 'member');
  await app.signIn();
  await app.readyOffline();
  await app.plans.show();
  const calendar = await saved(app, () => screen.choose('Year', 'Add to a calendar'));
  const event = new ICAL.Component(ICAL.parse(String(calendar.buffer))).getFirstSubcomponent(
    'vevent',
  );
  expect([calendar.name, event.getFirstPropertyValue('summary')]).toEqual([
    'Year.ics',
    'Buy shoes',
  ]);

  await screen.byRole('textbox', 'New plan').fill('Half a thought');
  for (const { url } of [photo, face]) await expect.poll(() => isCached(page, url)).toBe(true);
  await runSql(
    server,
    `update users set subscription_ends_at = 1 where email = 'friend@masar.test'`,
  );
  await page.reload();
  await screen.byRole('link', 'What you share').click();
  await screen.button('Manage sharing').click();
  await screen.button('Stop sharing with {email}', { email: 'member@masar.test' }).click();
  await expect(screen.text('Not shared with anyone yet.')).toBeVisible();
  await new SharesPage(app).close();
  await expect(screen.text('You are not sharing anything.')).toBeVisible();
  await network.serverDown();
  await page.reload();
  const file = await saved(app, () => screen.button('Export everything').click());
  expect(Object.keys(unzipSync(file.buffer))).toEqual([
    'masar.json',
    `pictures/${photo.id}.png`,
    `pictures/${face.id}.png`,
  ]);

  await network.online();
  await screen.button('Delete my account').click();
  await expectSound(page);
  const password = page.getByLabel(t('Current password'), { exact: true });
  await password.fill('Wrong-pass1!');
  await expect(screen.button('Delete for good')).toBeDisabled();
  await screen.byRole('checkbox', 'I understand that this cannot be undone').check();
  await screen.button('Delete for good').click();
  await expect(screen.text('The current password is wrong.')).toBeVisible();
  await password.fill(DEMO_PASSWORD);
  await screen.button('Delete for good').click();
  await page.waitForURL('/login');
  await expect.poll(() => storesOf(page, api)).toEqual([]);

  await app.signIn('admin');
  await app.synced();
  await network.offline();
  await page.goto('/data');
  const choose = (name, buffer) =>
    page.locator('[type=file]').setInputFiles({ name, buffer, mimeType: 'application/zip' });
  await choose('cut.zip', file.buffer.subarray(0, -40));
  await expect(
    screen.text('“{name}” is damaged. Nothing was imported.', { name: 'cut.zip' }),
  ).toBeVisible();
  await app.waiting(0);
  await choose(file.name, file.buffer);
  await screen.button('Import').click();
  await expect(screen.text('The file was imported')).toBeVisible();
  await page.goto('/sync');
  await expect(page.getByRole('main')).toContainText('Half a thought');
  await network.online();
  await app.synced();
  const admin = await server.as('admin');
  expect(namesOf((await admin.get('/plan')).body)).toContain('Year');
  const [{ imageUrl }] = (await admin.get('/story')).body;
  await expect.poll(async () => (await download(server, admin, imageUrl)).status).toBe(200);
  const bytes = await (await download(server, admin, imageUrl)).arrayBuffer();
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 90, height: 30 });
});

test('a deleted account’s other device keeps only her unsent work, and a duplicate keeps her picture', async ({
  app,
  page,
  server,
  secondDevice,
}) => {
  const { screen } = app;
  const [api, admin] = [await server.as('friend'), await server.as('admin')];
  await api.post('/plan', { name: 'Long synced' });
  const { body: photo } = await upload(server, api, await picture().png().toBuffer());
  const { body: poster } = await api.post('/poster', { name: 'Sea', coverUrl: photo.url });
  await share(api, 'poster', poster.id, 'admin');
  await app.signIn();
  await app.readyOffline();
  await app.setOffline(true);
  await app.plans.create('Never sent');
  await app.waiting(1);
  const reader = await secondDevice('admin');
  await reader.page.goto('/content/preparation/focus');
  await expect.poll(() => isCached(reader.page, photo.url)).toBe(true);
  await reader.setOffline(true);
  await reader.screen.choose('Sea', 'Duplicate');
  await reader.waiting(1);

  await api.call('DELETE', '/user/me', { password: DEMO_PASSWORD });
  await reader.setOffline(false);
  await expect.poll(async () => (await download(server, admin, photo.url)).status).toBe(200);

  await app.setOffline(false);
  const notice = screen.text(
    'The account that was on this device was deleted, and its data has been erased.',
  );
  await expect(notice).toBeVisible();
  await expect(page.getByRole('textbox').first()).toHaveValue('');
  expect(await storesOf(page, api)).toEqual([]);
  await page.reload();
  const { buffer } = await saved(app, () => screen.button('Save to a file').click());
  expect(String(buffer)).toContain('Never sent');
  expect(String(buffer)).not.toContain('Long synced');
  await expectSound(page);
  await screen.button('Discard').click();
  await screen.button('Discard', undefined, screen.dialog).click();
  await expect(screen.button('Save to a file')).toBeHidden();
});

test('a device that was logged out keeps her data until it hears that the account was deleted', async ({
  app,
  page,
  server,
}) => {
  await app.signIn();
  await app.synced();
  const api = await server.as('friend');
  const { id } = (await api.get('/user/me/devices')).body.find(({ current }) => !current);
  await api.delete(`/user/me/devices/${id}`);
  await page.waitForURL('/login');
  expect(await storesOf(page, api)).toContain(`masar-${api.id}`);
  await api.call('DELETE', '/user/me', { password: DEMO_PASSWORD });
  await page.reload();
  await expect.poll(() => storesOf(page, api)).toEqual([]);
});
