import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { expect, phone, test } from '#tests/support/kit.ts';
import { makeOld } from '#tests/support/old-browser.ts';
import { evening } from '#tests/support/pages/player.ts';

test.use({ viewport: phone });

test('the main flows work without any API that the oldest browsers lack', async ({
  app,
  page,
  context,
  network,
  server,
}) => {
  await makeOld(context);
  await app.signIn('member');
  expect(
    await page.evaluate(() =>
      [AbortSignal.any, navigator.storage, document.body.checkVisibility].filter(Boolean),
    ),
  ).toEqual([]);
  await app.readyOffline();

  await test.step('another device’s change arrives by itself', async () => {
    await app.plans.show();
    await (await server.as('member')).post('/plan', { name: 'From afar' });
    await app.plans.link('From afar').click();
  });

  await test.step('a long name is edited in a field that grows', async () => {
    await app.plan.addAspect('Health');
    const field = await app.plan.edit('Health');
    const { height } = await field.boundingBox();
    await field.fill('A long name that takes many lines on a small phone. '.repeat(2));
    await expect.poll(async () => (await field.boundingBox()).height).toBeGreaterThan(2 * height);
    await field.fill('Wellbeing');
    await field.press('Enter');
  });

  await test.step('a menu deletes, and a toast undoes it', async () => {
    await app.plan.choose('Wellbeing', 'Delete');
    await app.screen.button('Undo').click();
    await expect(app.plan.aspect('Wellbeing')).toBeVisible();
  });

  await test.step('search finds its word on the page', async () => {
    await app.screen.button('Search').click();
    await app.screen.dialog.getByRole('combobox').fill('root chakra');
    await page.getByRole('option').first().click();
    await expect(page.locator('[data-found]')).toContainText('Root chakra');
  });

  await test.step('the assistant answers', async () => {
    await app.screen.button('Assistant').click();
    await app.screen.button('Start a chat').click();
    await app.screen.button('Frequency', undefined, app.screen.dialog).click();
    const answered = page.waitForResponse(/assistant.stream/);
    await app.screen.enter('Your question', 'How do I download a playlist?');
    expect((await answered).status()).toBe(200);
    await expect(app.screen.byRole('article', 'Answer')).toContainText('ownload');
    await app.screen.button('Close').click();
  });

  await test.step('the export has the server’s records', async () => {
    await page.goto('/data');
    const saved = page.waitForEvent('download');
    await app.screen.button('Export everything').click();
    const files = unzipSync(await readFile(await (await saved).path()));
    const { account } = JSON.parse(Buffer.from(files['masar.json']));
    expect(JSON.stringify(account)).toContain('How do I download a playlist?');
  });

  await test.step('a playlist downloads, and plays with the server stopped', async () => {
    await app.listen.show('Playlists');
    await app.listen.download(evening.name);
    await network.serverDown();
    await page.reload();
    await app.listen.play(evening.name);
    await app.player.sounds(evening.tracks[0]);
  });
});
