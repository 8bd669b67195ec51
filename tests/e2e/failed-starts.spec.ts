import { expect, test } from '#tests/support/kit.ts';
import { namesOf } from '#tests/support/sample-plan.ts';

test.describe('before the first screen', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /Failed to fetch|A broken start/ });

  test('a browser below the floor is told so, in Arabic unless she chose English', async ({
    page,
  }) => {
    await page.addInitScript(() => delete Array.prototype.toSorted);
    await page.goto('/login');
    await expect(page.getByRole('main')).toContainText('This browser is too old');
    await page.evaluate(() => (localStorage.locale = 'ar'));
    await page.reload();
    await expect(page.locator('main[lang=ar][dir=rtl]')).toContainText('16.4');
  });

  test('a script that fails to load or to run gives a sentence, and a way to try again', async ({
    page,
  }) => {
    for (const fault of [
      (route) => route.abort(),
      (route) =>
        route.fulfill({
          contentType: 'text/javascript',
          body: 'throw new Error("A broken start")',
        }),
    ]) {
      await page.route('**/assets/index-*.js', fault, { times: 1 });
      await page.goto('/login');
      await expect(page.getByRole('main')).toContainText('The app could not open');
      await page.getByRole('link', { name: 'Try again' }).click();
      await page.locator('form [type=password]').waitFor();
    }
  });
});

test('rule 1: a blocked database is named, keeps an edit across a reload, and then goes on', async ({
  app,
  page,
  context,
  server,
}) => {
  const notice = page.getByText('This device’s storage is not answering');
  await app.signIn();
  await app.readyOffline();
  await app.plans.show();
  await app.synced();
  const frozen = await context.newPage();
  await frozen.goto('/api/health');
  await frozen.evaluate(async () => {
    const { name } = (await indexedDB.databases()).find((one) => one.name.startsWith('masar-'));
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const outbox = opening.result.transaction('outbox', 'readwrite').objectStore('outbox');
    const hold = () => (outbox.count().onsuccess = hold);
    hold();
  });

  await app.screen.enter('New plan', 'Kept');
  await expect(app.sync.indicator).toHaveAttribute('data-sync', 'attention');
  await expect(notice).toBeVisible();
  await page.reload();
  await expect(notice).toBeVisible();

  await frozen.close();
  await app.synced();
  await expect(notice).toBeHidden();
  expect(namesOf((await (await server.as()).get('/plan')).body)).toEqual(['Kept']);
});
