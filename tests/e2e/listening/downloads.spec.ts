import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from '#tests/support/kit.ts';
import { lengthenTrack } from '#tests/support/long-track.ts';
import { DownloadsPage, evening } from '#tests/support/pages/player.ts';
import { runSql } from '#tests/support/run-sql.ts';

const PLAYLIST = evening.name;
const [first, , third] = evening.tracks;
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

async function begin(app) {
  await app.signIn('member');
  await app.readyOffline();
  await app.page.goto('/content/playlists');
  return new DownloadsPage(app);
}

test('a full disk and an evicted file cost nothing else, and one tap repairs', async ({
  app,
  page,
  network,
  server,
  context,
}) => {
  const downloads = await begin(app);
  const card = downloads.card(PLAYLIST);
  const cdp = await context.newCDPSession(page);
  const origin = network.url;

  await test.step('every cover is kept without being asked for', async () => {
    const files = (await (await server.as('member')).get('/media/files')).body;
    // The app draws the tap chart itself. Its picture is for REST callers.
    const covers = files.map(({ url }) => url).filter((url) => /(?<!tap-chart)\.webp$/.test(url));
    await expect.poll(() => downloads.cached(/\.webp$/)).toEqual(covers.sort());
  });

  await test.step('a Wi-Fi portal’s page never counts, and cancelling leaves nothing', async () => {
    await network.captivePortal();
    await downloads.button('Download', undefined, card).click();
    await expect(card.getByRole('alert')).toHaveText('The download needs a connection.');
    await downloads.button('Cancel the download').click();
    await expect(card.getByRole('alert')).toBeHidden();
    expect(await downloads.cached()).toEqual([]);
    await network.online();
  });

  await test.step('a quota error leaves whole files only, and room for the outbox', async () => {
    const { usage } = await cdp.send('Storage.getUsageAndQuota', { origin });
    // Room for the first track while its parts are joined, and not for all three.
    await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage + 4_600_000 });
    await downloads.button('Download', undefined, card).click();
    await expect(card.getByRole('alert')).toHaveText('There is not enough space on this device.', {
      timeout: 120_000,
    });
    expect(await downloads.cached()).toEqual([evening.urls[0]]);
    await network.serverDown();
    await app.listen.play(PLAYLIST);
    await app.player.sounds(first);
    await app.player.press('Stop');
    await app.screen.enter('New playlist', 'Written on a full disk');
    await app.waiting(1);
    await cdp.send('Storage.overrideQuotaForOrigin', { origin });
    await network.online();
    await downloads.show();
    await expect(card).toContainText('Downloaded · 5.4 MB', { timeout: 120_000 });
  });

  await test.step('with the server stopped, an evicted track is announced and skipped', async () => {
    await downloads.evict(evening.urls[1]);
    await network.serverDown();
    await page.goto('/portal');
    await expect(downloads.text('The browser removed some of your downloads.')).toBeVisible();
    await downloads.show();
    await expect(app.sync.indicator).toHaveAttribute('data-sync', 'offline');
    await expect(card).toContainText('2 of 3 on this device');
    await app.listen.play(PLAYLIST);
    await app.player.sounds(first);
    await app.player.seek(298);
    await expect(downloads.text('Skipped tracks that are not downloaded.')).toBeVisible();
    await app.player.sounds(third);
    await app.player.press('Stop');
  });

  await network.online();
  await downloads.button('Repair · {size}', { size: '1.8 MB' }).click();
  await expect(card).toContainText('Downloaded · 5.4 MB');
  expect(await downloads.cached()).toEqual(evening.urls.toSorted());
});

test('downloads follow the playlist and the operator, and outlast a delete', async ({
  app,
  page,
  server,
  context,
}) => {
  const downloads = await begin(app);
  const card = downloads.card(PLAYLIST);
  const api = await server.as('member');
  const headers = { authorization: `Bearer ${api.accessToken}` };
  const served = async (url) =>
    sha256(Buffer.from(await (await server.fetch(url, { headers })).arrayBuffer()));
  const [outdated, heart] = evening.urls;

  await test.step('the device holds an older version of one file', async () => {
    await downloads.button('Download').click();
    await expect(page.getByText('Downloaded · 5.4 MB')).toBeVisible({ timeout: 60_000 });
    await page.goto('/api/health');
    await page.evaluate(async (url) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const cacheName = (await caches.keys()).find((one) => one.startsWith('masar-media'));
      const cache = await caches.open(cacheName);
      const whole = await (await cache.match(url)).blob();
      const blob = whole.slice(0, 900_000, whole.type);
      await cache.put(url, new Response(blob));
      const db = await done(indexedDB.open(cacheName.replace('-media', '')));
      const rows = db.transaction('downloads', 'readwrite').objectStore('downloads');
      await done(rows.put({ url, bytes: blob.size, etag: '"older"' }));
      await done(db.transaction('downloads').objectStore('downloads').count());
    }, outdated);
  });

  const fetched = [];
  context.on('request', (request) => {
    if (request.url().endsWith('.mp3') && request.headers().authorization)
      fetched.push(new URL(request.url()).pathname);
  });

  await test.step('its playlist is still downloaded, and only the replaced file is fetched', async () => {
    await downloads.show();
    await expect(card).toContainText('Downloaded · 5.4 MB', { timeout: 60_000 });
    expect(fetched).toEqual([outdated]);
    expect(await downloads.digest(outdated)).toBe(await served(outdated));
  });

  const [{ id }] = (await api.get('/playlist')).body.filter(({ name }) => name === PLAYLIST);
  const added = '/media/audio/solfeggio-285.mp3';
  await test.step('a track added on another device is fetched', async () => {
    const { body: tones } = await api.get('/solfeggio');
    await api.post(`/playlist/${id}/track`, { entityName: 'solfeggio', entityId: tones[1].id });
    await expect(card).toContainText('Downloaded · 7.2 MB', { timeout: 60_000 });
    expect(await downloads.cached()).toContain(added);
  });

  await test.step('a file that the catalogue no longer names gives way to its successor', async () => {
    const successor = '/media/audio/chakra-root.mp3';
    runSql(server, `update catalogue_items set data = replace(data, '${heart}', '${successor}')`);
    await downloads.show();
    const expected = [outdated, successor, evening.urls[2], added].sort();
    await expect.poll(() => downloads.cached(), { timeout: 60_000 }).toEqual(expected);
  });

  await test.step('a deleted playlist’s files wait to be removed, but for one that is held', async () => {
    await app.listen.play(PLAYLIST);
    await page.getByRole('button', { name: 'Open the player' }).click();
    await downloads.button('Keep offline').click();
    await expect(downloads.dialog).toContainText('Downloaded · 1.8 MB');
    await api.delete(`/playlist/${id}`);
    await expect(card).toBeHidden();
    await expect(downloads.card('Other files').getByRole('listitem')).toHaveCount(3);
    await downloads.button('Remove these · {size}', { size: '5.4 MB' }).click();
    await expect.poll(() => downloads.cached()).toEqual([outdated]);
    await downloads.button('Remove download', undefined, downloads.card(first)).click();
    await expect(downloads.text('Nothing is downloaded yet')).toBeVisible();
    expect(await downloads.cached()).toEqual([]);
  });
});

test.describe('a large file', () => {
  test.use({
    // eslint-disable-next-line no-empty-pattern
    settings: ({}, use, info) => use({ MASAR_AUDIO_CACHE: join(info.outputDir, 'audio') }),
  });

  test('keeps the screen awake, resumes after a break and a restart, and seeks from its parts', async ({
    app,
    network,
    server,
    context,
  }) => {
    await context.addInitScript(() => {
      if (!isSecureContext) return;
      window.awake = 0;
      WakeLock.prototype.request = async () => {
        window.awake += 1;
        return { release: async () => (window.awake -= 1) };
      };
    });
    const [url] = evening.urls;
    const file = await lengthenTrack(server, url, 17_000_000);
    const downloads = await begin(app);
    const awake = () => app.page.evaluate(() => window.awake);

    await app.listen.play(PLAYLIST);
    await app.player.press('Pause');
    await app.page.getByRole('button', { name: 'Open the player' }).click();
    await downloads.throttle(500_000);
    await downloads.button('Download', undefined, downloads.dialog).click();
    const progress = downloads.byRole('progressbar', 'Download progress');
    await expect(progress).toHaveAttribute('aria-valuenow', /^([5-9]|\d\d)$/);
    expect(await awake()).toBe(1);

    await network.offline();
    await expect(downloads.dialog.getByRole('alert')).toHaveText(
      'The download needs a connection.',
    );
    expect(await awake()).toBe(0);
    await app.reopen('/downloads');
    await expect(downloads.card(first)).toContainText('The download needs a connection.');
    const held = await downloads.cached();
    expect(held).not.toContain(url);
    const bytesHeld = Math.max(...held.map((key) => Number(/part=\d+-(\d+)/.exec(key)[1])));

    const resumed = app.page.waitForResponse((reply) => reply.url().endsWith(url), {
      timeout: 60_000,
    });
    await network.online();
    const range = (await resumed).headers()['content-range'];
    expect(range).toBe(`bytes ${bytesHeld}-${file.length - 1}/${file.length}`);
    await expect(downloads.card(first)).toContainText('Downloaded · 18 MB', { timeout: 60_000 });

    await network.serverDown();
    expect(await downloads.digest(url)).toBe(sha256(file));
    expect(await downloads.digest(url, { range: 'bytes=-100' })).toBe(sha256(file.subarray(-100)));
    await app.page.reload();
    await app.listen.play(first);
    await app.player.sounds(first);
    await app.player.seek(2500);
    await app.player.sounds(first);
    expect(await app.player.currentTime()).toBeGreaterThan(2500);

    await downloads.evict(held[0]);
    await app.page.reload();
    await expect(downloads.button('Repair · {size}', { size: '18 MB' })).toBeVisible();
  });
});
