// How much memory the browser takes to download a 200 MB track and to play it from the cache, beside
// the plain ways to do each. It reads /proc, so it needs Linux.
//   npx playwright test -c tests/bench/download-memory.config.ts
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { Device } from '#tests/support/device.ts';
import { expect, test } from '#tests/support/kit.ts';
import { lengthenTrack } from '#tests/support/long-track.ts';
import { evening } from '#tests/support/pages/player.ts';
import { memoryMeter } from './memory.ts';

const BYTES = Number(process.env.MEGABYTES ?? 200) * 1e6;
const [url] = evening.urls;
const [name] = evening.tracks;

test.use({
  // eslint-disable-next-line no-empty-pattern
  settings: ({}, use, info) => use({ MASAR_AUDIO_CACHE: join(info.outputDir, 'audio') }),
});

test('memory of a large download', async ({ network, server, t, launchOptions }, info) => {
  const { length } = await lengthenTrack(server, url, BYTES);
  // A profile on disk, since a private window keeps its whole cache in memory.
  const profile = join(info.outputDir, 'profile');
  const rows = [];

  /** Each run has a fresh browser, so that none finds memory that another has freed. */
  async function inBrowser(work) {
    const options = { ...launchOptions, baseURL: network.url };
    const context = await chromium.launchPersistentContext(profile, options);
    await context.addInitScript(() => location.host && (localStorage.locale = 'en'));
    await work(new Device(await context.newPage(), t));
    await context.close();
  }

  const measure = (what, prepare, work) =>
    inBrowser(async (app) => {
      await app.page.goto('/content/playlists');
      await app.player.bar.waitFor();
      await prepare(app);
      await sleep(3000);
      const read = memoryMeter(profile);
      const [before, start] = [read(), performance.now()];
      let peak = before;
      const timer = setInterval(() => (peak = Math.max(peak, read())), 25);
      await work(app);
      clearInterval(timer);
      const seconds = Math.round((performance.now() - start) / 100) / 10;
      rows.push({ what, 'peak growth (MB)': Math.round(Math.max(peak, read()) - before), seconds });
    });

  const nothing = () => undefined;
  const openPlayer = (app) => app.page.getByRole('button', { name: 'Open the player' }).click();
  const seeks = [0.9, 0.1, 0.5, 0.75, 0.25].map((part) => Math.floor((part * length) / 6000));

  await inBrowser(async (app) => {
    await app.signIn('member');
    await app.readyOffline();
    await app.page.goto('/content/playlists');
    await app.listen.play(evening.name);
    await app.player.press('Pause');
  });

  await measure('Download: Masar', openPlayer, async (app) => {
    await app.screen.button('Download', undefined, app.screen.dialog).click();
    await expect(app.screen.dialog).toContainText('Downloaded', { timeout: 600_000 });
  });
  await measure('Download: baseline, arrayBuffer() then cache.put()', nothing, ({ page }) =>
    page.evaluate(async (path) => {
      // The header takes the request past the worker.
      const bytes = await (await fetch(path, { headers: { authorization: '' } })).arrayBuffer();
      await (await caches.open('baseline')).put(path, new Response(bytes));
    }, url),
  );

  await network.serverDown();
  await measure('Play and seek five times: Masar', nothing, async (app) => {
    await app.player.press('Play');
    await app.player.sounds(name);
    for (const seconds of seeks) {
      await app.player.seek(seconds);
      await app.player.sounds(name);
      expect(await app.player.currentTime()).toBeGreaterThan(seconds);
    }
  });
  await measure('Play and seek five times: baseline, from its bytes', nothing, ({ page }) =>
    page.evaluate(
      async ([path, places]) => {
        const stored = await (await caches.open('baseline')).match(path);
        const blob = new Blob([await stored.arrayBuffer()], { type: 'audio/mpeg' });
        const audio = new Audio(URL.createObjectURL(blob));
        await audio.play();
        for (const seconds of places) {
          audio.currentTime = seconds;
          while (audio.currentTime < seconds + 0.3)
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
      },
      [url, seeks],
    ),
  );

  console.log(`A file of ${Math.round(length / 1e6)} MB`);
  console.table(rows);
});
