import { expect, test } from '#tests/support/kit.ts';
import { HealingPage } from '#tests/support/pages/healing.ts';

/** Runs in the page. A test machine has no voices, so this gives it an English one, and counts beats. */
function listenIn() {
  window.heard = { said: [], beats: 0 };
  const voices = [
    { lang: 'en-GB', localService: true },
    { lang: 'ar-SA', localService: false },
  ];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (words) => {
    if (words.text) window.heard.said.push(words.text);
    words.onend?.();
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.heard.beats += 1;
    start.call(this, when);
  };
}

async function open({ app, page }) {
  await page.addInitScript(listenIn);
  await app.signIn();
  await app.readyOffline();
  await page.clock.install();
}

const heardIn = (page) => page.evaluate(() => window.heard);

test('a session taps through its points by itself, and waits for her rating', async ({
  app,
  page,
}) => {
  const guide = new HealingPage(app);
  await open({ app, page });
  await guide.show('/session');
  await guide.begin({ name: 'Me', caseId: { index: 1 }, rating: '8' });
  const points = await guide
    .byRole('list', 'Tapping sequence')
    .getByRole('listitem')
    .allTextContents();
  await guide.button('Go hands-free').click();
  await expect(async () => {
    await page.clock.runFor(5000);
    await expect(guide.step).toHaveText('Second rating', { timeout: 50 });
  }).toPass({ intervals: [10] });
  await page.clock.runFor(30_000);
  await expect(guide.step).toHaveText('Second rating');
  const { said, beats } = await heardIn(page);
  expect([said.map((words) => words.split('.')[0]), beats]).toEqual([points, 7 * points.length]);
});

test('a lesson is spoken over its sound, and breathing follows the clock to its end', async ({
  app,
  page,
}) => {
  const { screen } = app;
  await open({ app, page });
  await page.goto('/content/learn');
  await screen.button('Play {title}', { title: 'Unwind before sleep' }).click();
  await expect(screen.dialog).toContainText('Lie down comfortably');
  await expect(page.locator('body > audio')).toHaveAttribute('src', /endless\.wav/, {
    timeout: 60_000,
  });
  await page.clock.runFor(15_000);
  await expect(screen.dialog).not.toContainText('Lie down comfortably');
  await screen.button('Close').click();
  await expect(app.player.bar).toBeHidden();
  expect((await heardIn(page)).said.slice(0, 2)).toEqual([
    'Lie down comfortably, and close your eyes.',
    'Listen to the rain. There is nothing to do now.',
  ]);

  await page.goto('/breathe');
  await screen.named('radio', '1').check();
  await screen.button('Begin').click();
  await expect(screen.text('Breathe in')).toBeVisible();
  await page.clock.fastForward(4000);
  await expect(screen.text('Breathe out')).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect(screen.text('Well done')).toBeVisible();
});

test.describe('in Arabic, which only a remote voice speaks', () => {
  test.use({ language: 'ar' });

  test('the nine-gamut has its beat and captions, and nothing is spoken', async ({ app, page }) => {
    const guide = new HealingPage(app);
    await open({ app, page });
    await guide.show('/9g');
    await guide.button('Guide me through them').click();
    const panel = guide.byRole('group', 'Guide');
    await expect(panel).toContainText(
      app.t('This device has no voice for this language, so the words are only shown.'),
    );
    await page.clock.runFor(6000);
    await guide.button('Pause the guide').click();
    const step = await guide.byRole('list', 'Nine-gamut').locator('[aria-current]').textContent();
    expect(step).not.toMatch(/^1/);
    await expect(panel).toContainText(step.slice(1));
    const { said, beats } = await heardIn(page);
    expect([said, beats >= 9]).toEqual([[], true]);
  });
});
