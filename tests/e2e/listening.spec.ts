import { expect, test } from '#tests/support/kit.ts';

const PLAYLIST = 'هدوء المساء';
const [first, second, third] = ['174 Hz · Grounding', 'Heart chakra', '528 Hz · Harmony'];

test.beforeEach(async ({ app }) => {
  await app.signIn('member');
  await app.readyOffline();
  await app.listen.show('Playlists');
});

test('a streamed playlist pauses, resumes and goes on to its next track on one audio element', async ({
  app,
  page,
}) => {
  await app.listen.play(PLAYLIST);
  await app.player.sounds(first);
  await app.player.press('Pause');
  expect(await page.locator('audio').evaluate((audio) => audio.paused)).toBe(true);
  await app.player.seek(297);
  await app.player.press('Play');
  await app.player.sounds(second);
  expect(await page.evaluate(() => navigator.mediaSession.metadata.title)).toBe(second);
  await app.listen.choose(PLAYLIST, 'Delete');
  await expect(app.player.bar).toBeHidden();
  expect(await page.locator('audio').evaluate((audio) => audio.paused)).toBe(true);
});

test('a download shows its progress, and the worker answers ranges of it with the server stopped', async ({
  app,
  page,
  network,
  context,
}) => {
  const cdp = await context.newCDPSession(page);
  await cdp.send('Network.enable');
  const conditions = { offline: false, latency: 0, uploadThroughput: -1 };
  await cdp.send('Network.emulateNetworkConditions', {
    ...conditions,
    downloadThroughput: 500_000,
  });
  await app.screen.button('Download').click();
  await expect(app.screen.byRole('progressbar', 'Download progress')).toHaveAttribute(
    'aria-valuenow',
    /^[1-9]\d?$/,
    { timeout: 60_000 },
  );
  await cdp.send('Network.emulateNetworkConditions', { ...conditions, downloadThroughput: -1 });
  await expect(page.getByText('Downloaded · 5.4 MB')).toBeVisible({ timeout: 120_000 });

  await network.serverDown();
  const reply = await page.evaluate(async () => {
    const response = await fetch('/media/audio/chakra-heart.mp3', {
      headers: { range: 'bytes=100-199' },
    });
    return [response.status, (await response.arrayBuffer()).byteLength];
  });
  expect(reply).toEqual([206, 100]);
});

test('a captive portal’s page never counts as a download', async ({ app, page, network }) => {
  await network.captivePortal();
  await app.screen.button('Download').click();
  await expect(page.getByRole('alert')).toHaveText('The download needs a connection.');
  await expect(app.screen.byRole('img', 'On this device')).toHaveCount(0);
  await network.online();
  await app.screen.button('Try again').click();
  await expect(app.screen.byRole('img', 'On this device')).toHaveCount(3, { timeout: 120_000 });
});

test('offline, a track that the browser evicted is skipped, and the app says so', async ({
  app,
  page,
  network,
}) => {
  await app.listen.download(PLAYLIST);
  await page.evaluate(async () => {
    const name = (await caches.keys()).find((one) => one.startsWith('masar-media'));
    await (await caches.open(name)).delete('/media/audio/chakra-heart.mp3');
  });
  await network.serverDown();
  await page.reload();
  await expect(app.sync.indicator).toHaveText('Offline');
  await app.listen.play(PLAYLIST);
  await app.player.sounds(first);
  await app.player.press('Next track');
  await expect(app.screen.text('Skipped tracks that are not downloaded.')).toBeVisible();
  await app.player.sounds(third);
});

test('a playlist is renamed, reordered and trimmed, and a taken name is refused', async ({
  app,
  page,
}) => {
  await app.listen.choose(second, 'Move up');
  await app.listen.choose(third, 'Remove');
  await app.listen.choose(PLAYLIST, 'Rename');
  await app.screen.enter('Playlist name', 'Evening');
  await expect(app.listen.tracksOf('Evening')).toHaveText([second, first]);
  await app.screen.enter('New playlist', 'evening');
  await expect(page.getByRole('alert')).toHaveText('You already have a playlist named “evening”.');
});

test('removing a download asks first when another playlist needs its tracks', async ({ app }) => {
  await app.listen.download(PLAYLIST);
  await app.listen.show('Chakras');
  await app.listen.addToNewPlaylist(second, 'Short');
  await app.listen.show('Playlists');
  await app.screen.button('Remove download', undefined, app.listen.playlist('Short')).click();
  await expect(app.screen.dialog).toContainText(PLAYLIST);
  await app.screen.button('Remove', undefined, app.screen.dialog).click();
  await expect(
    app.screen.button('Download', undefined, app.listen.playlist('Short')),
  ).toBeVisible();
});

test('a track that fails while paused starts nothing, and plays when asked again', async ({
  app,
  page,
  context,
}) => {
  const held = new Promise((resolve) => context.route('**/media/**', resolve, { times: 1 }));
  await app.listen.play(PLAYLIST);
  await app.player.press('Pause');
  await (await held).abort();
  await expect(app.screen.text('A track could not be played.')).toBeVisible();
  await expect(app.player.bar).toContainText(first);
  expect(await page.locator('audio').evaluate((audio) => audio.paused)).toBe(true);
  await app.player.press('Play');
  await app.player.sounds(first);
});
