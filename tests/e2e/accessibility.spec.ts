import AxeBuilder from '@axe-core/playwright';
import { desktop, expect, phone, test } from '#tests/support/kit.ts';

async function expectSound(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    page.url(),
  ).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `sideways scroll on ${page.url()}`).toBeLessThanOrEqual(0);
}

for (const look of [
  { language: 'ar', viewport: phone, colorScheme: 'light' },
  { language: 'en', viewport: desktop, colorScheme: 'dark' },
]) {
  test.describe(`${look.language}, ${look.viewport.width} px, ${look.colorScheme}`, () => {
    test.use(look);

    test('no screen has an axe violation or scrolls sideways', async ({ app, page }) => {
      await page.goto('/login');
      await expectSound(page);
      await app.signIn('member');
      await app.readyOffline();
      for (const path of [
        '/portal',
        '/content/preparation/salplan',
        '/content/frequency/solfeggio',
        '/content/playlists',
        '/sync',
        '/trash',
        '/more',
      ]) {
        await page.goto(path);
        await expectSound(page);
      }
      await app.plans.open('خطتي لهذا العام');
      await expectSound(page);
    });
  });
}
