import { expect, test } from '#tests/support/kit.ts';
import { HealingPage } from '#tests/support/pages/healing.ts';

test('trainings and lessons play, and the guide’s buttons wait for calibration', async ({
  app,
  page,
}) => {
  const { screen } = app;
  async function plays(file) {
    const video = screen.dialog.locator('video');
    await expect(video).toHaveAttribute('src', `/media/catalogue/slides/${file}-en.mp4`);
    await expect(video.locator('track')).toHaveAttribute('src', new RegExp(`${file}-en.vtt$`));
    await expect.poll(() => video.evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(0);
    await screen.button('Close', undefined, screen.dialog).click();
  }
  await app.signIn();

  await page.goto('/content/train');
  const cards = screen.named('region', 'First steps').getByRole('heading', { level: 3 });
  await expect(cards).toHaveCount(3);
  await screen.button('See more').click();
  await screen.button('About {title}', { title: 'Share a plan' }).click();
  await expect(screen.dialog.getByRole('listitem').first()).toHaveText(/^Open a plan/);
  await screen.button('Close').click();
  await screen.button('Play {title}', { title: 'Share a plan' }).click();
  await plays('training-sharing');
  await screen.button('See less').click();
  await expect(cards).toHaveCount(3);

  await page.goto('/content/learn');
  await screen.byRole('searchbox', 'Search the lessons').fill('TAPPING');
  await expect(screen.byRole('table', 'Lessons').locator('tbody tr')).toHaveCount(2);
  await screen.button('Play {title}', { title: 'The twelve tapping points' }).click();
  await plays('tapping');

  await page.goto('/content/description');
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveCount(11);

  await new HealingPage(app).show('/symptoms/male/head/eyes?open=eye-strain');
  const gate = screen.byRole('dialog', 'Calibration comes first');
  for (const name of ['Send as an intention', 'Subliminal']) {
    await screen.button(name).click();
    await screen.button('Close', undefined, gate).click();
  }
  await expect(page).toHaveURL(/eyes\?open=eye-strain$/);
});
