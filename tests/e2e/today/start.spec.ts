import { expect, phone, test } from '#tests/support/kit.ts';

test.use({ viewport: phone });

/** Runs in a page that is not the app. It keeps the user's catalogue from being read until `release()`. */
async function holdCatalogue() {
  const { name } = (await indexedDB.databases()).find(({ name }) => name.startsWith('masar-'));
  const db = await new Promise((resolve) => {
    indexedDB.open(name).onsuccess = ({ target }) => resolve(target.result);
  });
  const store = db.transaction('catalogue', 'readwrite').objectStore('catalogue');
  let isHeld = true;
  const keepBusy = () => void (isHeld && (store.count().onsuccess = keepBusy));
  keepBusy();
  window.release = () => (isHeld = false);
}

test('Today takes a tick before the catalogue is read, then grows whole, and Back finds its place', async ({
  app,
  page,
  server,
  network,
}) => {
  const actions = Array.from({ length: 60 }, (_, n) => ({
    name: `Habit ${n}`,
    repeat: 'FREQ=DAILY',
    startDate: '2020-01-01',
  }));
  const aspects = [{ name: 'Life', goals: [{ name: 'Every day', actions }] }];
  await (await server.as()).post('/plan', { name: 'Habits', aspects });
  await app.signIn();
  await app.readyOffline();
  await page.goto('/manifest.webmanifest');
  await network.offline();
  await page.evaluate(holdCatalogue);

  const tab = await app.newTab('/');
  const boxes = tab.page.getByRole('checkbox');
  await boxes.first().check();
  await tab.waiting(1);
  expect(await boxes.count()).toBeLessThan(15);

  await page.evaluate(() => release());
  await expect(boxes).toHaveCount(60);
  const link = tab.page.getByRole('link', { name: 'Balance gate' });
  await link.scrollIntoViewIfNeeded();
  await expect(link).toBeInViewport();
  await link.click();
  await expect(tab.page.getByRole('heading', { level: 1 })).toHaveText('Balance gate');
  await tab.page.goBack();
  await expect(link).toBeInViewport();
  await expect(boxes.first()).toBeChecked();
});
