import { expectSound } from '#tests/support/expect-sound.ts';
import { desktop, phone, test } from '#tests/support/kit.ts';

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
        '/content/frequency/chakras',
        '/content/gate/balancegate',
        '/content/playlists',
        '/downloads',
        '/sync',
        '/trash',
        '/more',
        '/settings',
        '/about',
        '/content/faq',
      ]) {
        await page.goto(path);
        await expectSound(page);
      }
      await app.plans.open('خطتي لهذا العام');
      await expectSound(page);
    });
  });
}
