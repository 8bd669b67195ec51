import { expectSound } from '#tests/support/expect-sound.ts';
import { expect, phone, test } from '#tests/support/kit.ts';
import { DownloadsPage, evening, expectPlaying, FullPlayer } from '#tests/support/pages/player.ts';
import { runSql } from '#tests/support/run-sql.ts';
import { answerEmbeds, embedIn } from '#tests/support/video/stage.ts';

const VIDEO = '/media/catalogue/videos/chakra-heart.mp4';

test.use({ language: 'ar', viewport: phone });

test('a video and the player take turns, a video plays offline once downloaded, and YouTube is embedded', async ({
  app,
  page,
  context,
  network,
  server,
  t,
}) => {
  const frames = await answerEmbeds(context);
  for (const [id, ar] of [
    ['preparation', VIDEO],
    ['frequency', 'https://youtu.be/aB3_x-9QwEr'],
  ]) {
    const data = JSON.stringify({ kind: 'tutorial', id, url: { ar, en: '/media/english.mp4' } });
    runSql(
      server,
      `replace into catalogue_items (kind, id, position, data) values ('tutorial', '${id}', 0, '${data}')`,
    );
  }
  await app.signIn('member');
  await app.readyOffline();
  const [full, downloads] = [new FullPlayer(app), new DownloadsPage(app)];
  const video = page.locator('video');
  const titleOf = (menu) => t('Tutorial: {name}', { name: t(menu) });
  const openTutorial = (menu) => app.screen.named('button', titleOf(menu)).click();
  const home = () =>
    app.screen.byRole('link', 'Today', undefined, full.byRole('navigation', 'Main'));
  const lit = page.locator('[data-running="true"]:visible');

  await test.step('a playlist lights Fr, which leads back to it', async () => {
    await page.goto('/content/playlists');
    await app.listen.play(evening.name);
    await home().click();
    await expect(lit).toHaveText(t('Frequency'), { useInnerText: true });
    await lit.click();
    await page.waitForURL('/content/playlists?open=*');
    await full.open();
    await expectSound(page);
    await page.keyboard.press('Escape');
    await home().click();
  });

  await test.step('a video pauses the player, floats on across screens, and yields in turn', async () => {
    await openTutorial('Preparation');
    await expectPlaying(video);
    expect(await full.audio('paused')).toBe(true);
    await expect(lit).toHaveCount(0);
    await expectSound(page);
    await downloads.button('Download').click();
    await downloads.button('Remove download').waitFor();
    await downloads.button('Keep watching in a small window').click();
    await app.screen.byRole('link', 'More', undefined, full.byRole('navigation', 'Main')).click();
    await expectPlaying(video);
    await app.player.press('Play');
    await expect(video).toHaveJSProperty('paused', true);
    await downloads.button('Close').click();
    await home().click();
  });

  await test.step('a YouTube address is framed with the origin as referrer, and is paused too', async () => {
    await openTutorial('Frequency');
    const frame = embedIn(page);
    await expect.poll(frame.heard).toContain('addEventListener onStateChange');
    expect(frames[0].url()).toMatch(/nocookie.com\/embed\/aB3_x-9QwEr\?.*playsinline=1&rel=0&fs=1/);
    expect(await frames[0].headerValue('referer')).toBe(`${network.url}/`);
    expect(await full.audio('paused')).toBe(true);
    await downloads.button('Keep watching in a small window').click();
    await app.player.press('Play');
    await expect.poll(frame.heard).toContain('pauseVideo');
    await app.player.press('Stop');
  });

  await test.step('with the server stopped, the download plays and seeks, and the embed explains', async () => {
    await network.serverDown();
    await downloads.show();
    await expect(app.sync.indicator).toHaveAttribute('data-sync', 'offline');
    await expectSound(page);
    await app.listen.play(titleOf('Preparation'));
    await expectPlaying(video);
    await video.evaluate((element) => (element.currentTime = 30));
    await expectPlaying(video);
    await page.keyboard.press('Escape');
    await home().click();
    await openTutorial('Frequency');
    await expect(page.getByRole('alert')).toContainText(
      t('This video is not on this device, so it needs a connection.'),
    );
    expect(frames).toHaveLength(1);
  });
});
