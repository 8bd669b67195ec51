import { expect, test } from '#tests/support/kit.ts';
import { evening, FullPlayer } from '#tests/support/pages/player.ts';

const PLAYLIST = evening.name;
const [first, second, third] = evening.tracks;

test.beforeEach(async ({ app }) => {
  await app.signIn('member');
  await app.readyOffline();
  await app.page.goto('/content/playlists');
});

test('with the server stopped, a downloaded playlist plays on, seeks, survives a restart and goes to sleep', async ({
  app,
  network,
}) => {
  const full = new FullPlayer(app);
  await expect(app.listen.playlist(PLAYLIST)).toContainText('5.4 MB');
  await app.listen.download(PLAYLIST);
  await network.serverDown();
  await app.reopen('/content/frequency/chakras');
  // Six of 1.8 MB and one of 2.5 MB are still to come, and their size is known with no server.
  await expect(app.page.getByText('1 of 8 on this device · 13.3 MB left')).toBeVisible();
  await app.page.goto('/content/playlists');

  await test.step('it changes track by itself, and the lock screen follows', async () => {
    await app.listen.play(PLAYLIST);
    await app.player.sounds(first);
    await app.player.seek(298);
    await app.player.sounds(second);
    const shown = await app.page.evaluate(async () => {
      const { title, album, artwork } = navigator.mediaSession.metadata;
      const cover = await createImageBitmap(await (await fetch(artwork[0].src)).blob());
      return [title, album, artwork[0].src.includes('/covers/'), cover.width];
    });
    expect(shown).toEqual([second, PLAYLIST, true, 512]);
    await expect(app.player.bar.locator('img')).toHaveJSProperty('naturalWidth', 512);
  });

  await test.step('repeat one goes round the same track', async () => {
    await app.player.press('Repeat');
    await app.player.press('Repeat');
    await app.player.seek(298);
    await expect.poll(() => app.player.currentTime()).toBeLessThan(100);
    await app.player.sounds(second);
    await app.player.press('Repeat this track');
  });

  await test.step('the full view jumps in the queue, shuffles, and sets volume and timer', async () => {
    await full.open();
    await full.view.getByRole('button', { name: third }).click();
    await app.player.sounds(third);
    await full.press('Shuffle');
    await expect(full.view.getByRole('listitem').first()).toContainText(third);
    await full.byRole('slider', 'Volume').fill('50');
    await full.named('radio', '15').check();
    await full.press('Close');
    await app.player.seek(120);
    await app.player.sounds(third);
  });

  await test.step('after a restart it waits, paused, where it was', async () => {
    await app.reopen('/portal');
    await expect(app.player.bar).toContainText(third);
    await expect(full.byRole('timer', 'Sleep timer')).toHaveText(/^1[234]:\d\d$/);
    expect(await full.audio('paused')).toBe(true);
    await app.player.press('Play');
    await expect.poll(() => app.player.currentTime()).toBeGreaterThan(119);
    await app.player.sounds(third);
    expect(await app.player.currentTime()).toBeLessThan(200);
    expect(await full.audio('volume')).toBe(0.5);
  });

  await test.step('the sleep timer runs out', async () => {
    await app.page.evaluate(() => {
      const key = Object.keys(localStorage).find((name) => name.endsWith('.player'));
      const skipped = JSON.parse(localStorage[key]).sleep.endsAt - 2000 - Date.now();
      const { now } = Date;
      Date.now = () => now() + skipped;
    });
    await expect.poll(() => full.audio('paused')).toBe(true);
    await expect(full.byRole('timer', 'Sleep timer')).toBeHidden();
    await app.player.press('Play');
    await app.player.sounds(third);
    expect(await full.audio('volume')).toBe(0.5);
  });
});

test('a streamed playlist outlives a failed start, gives way to another tab, and stops when deleted', async ({
  app,
  context,
}) => {
  const full = new FullPlayer(app);
  await test.step('a track that fails while paused starts nothing', async () => {
    const held = new Promise((resolve) => context.route('**/*.mp3', resolve, { times: 1 }));
    await app.listen.play(PLAYLIST);
    await app.player.press('Pause');
    await (await held).abort();
    await expect(app.screen.text('A track could not be played.')).toBeVisible();
    await expect(app.player.bar).toContainText(first);
    expect(await full.audio('paused')).toBe(true);
  });

  await test.step('it plays when asked again, and goes on after a seek while paused', async () => {
    await app.player.press('Play');
    await app.player.sounds(first);
    await app.player.press('Pause');
    expect(await full.audio('paused')).toBe(true);
    await app.player.seek(298);
    await app.player.press('Play');
    await app.player.sounds(second);
  });

  await test.step('a drag past the end of the timeline moves on by one track only', async () => {
    const { mouse } = app.page;
    await app.player.press('Pause');
    await app.player.press('Previous track');
    await app.player.press('Previous track');
    await app.player.sounds(first);
    const { x, y, width, height } = await app.player.bar.getByRole('slider').boundingBox();
    await mouse.move(x + width / 2, y + height / 2);
    await mouse.down();
    await mouse.move(x + width + 20, y + height / 2);
    await app.player.sounds(first);
    expect(await app.player.currentTime()).toBeLessThan(100);
    await mouse.up();
    await app.player.sounds(second);
  });

  await test.step('playing in a second tab pauses the first', async () => {
    const tab = await app.newTab('/portal');
    await tab.player.press('Play');
    await tab.player.sounds(second);
    await expect.poll(() => full.audio('paused')).toBe(true);
    await app.player.press('Play');
    await expect.poll(() => new FullPlayer(tab).audio('paused')).toBe(true);
    await tab.page.close();
  });

  await app.player.sounds(second);
  await app.listen.choose(PLAYLIST, 'Delete');
  await expect(app.player.bar).toBeHidden();
  expect(await full.audio('paused')).toBe(true);
});
