// Remakes docs/images. Run: npx playwright test -c tests/pictures docs
import sharp from 'sharp';
import { desktop, expect, phone, test } from '#tests/support/kit.ts';
import { Camera } from './camera.ts';
import { keepOneLanguage } from './samples.ts';

test.beforeEach(async ({ app, server, language }) => {
  // The Admin shares a plan with the member.
  for (const who of ['member', 'admin'])
    await keepOneLanguage(await server.as(who), language, ['/plan']);
  await app.signIn('member');
  await app.readyOffline();
  await app.synced();
});

async function take(app, name) {
  await new Camera(app).settle();
  await app.page.mouse.move(0, 0);
  const picture = await app.page.screenshot({ animations: 'disabled' });
  await sharp(picture).png({ palette: true }).toFile(`docs/images/${name}.png`);
}

test.describe('a phone in Arabic', () => {
  test.use({ language: 'ar', viewport: phone, deviceScaleFactor: 2 });

  test('Today', async ({ app }) => {
    await app.screen.button('Move all to today').click();
    await app.synced();
    await take(app, 'today-ar');
  });
});

test.describe('a phone in English', () => {
  test.use({ viewport: phone, deviceScaleFactor: 2 });

  test('the flight check and the player', async ({ app, page }) => {
    await app.screen.byRole('link', 'Ready to work offline').click();
    const tools = app.screen.byRole('listitem', 'The tools’ videos and music');
    await expect(tools).toHaveAttribute('data-done', 'true', { timeout: 120_000 });
    await take(app, 'flight-en');
    await app.listen.show('Waves');
    await page.locator('main button:has(.lucide-play)').first().click();
    await page.getByRole('button', { name: 'Open the player' }).click();
    await page.waitForFunction(() => document.querySelector('body > audio')?.currentTime > 2);
    await take(app, 'player-en');
  });
});

test.describe('a desktop in English', () => {
  test.use({ viewport: desktop });

  test('a plan', async ({ app, page }) => {
    await app.plans.open('A calmer working year');
    await page.locator('main canvas').first().waitFor();
    await take(app, 'plan-en');
  });
});
