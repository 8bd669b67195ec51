import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Device } from '#tests/support/device.ts';
import { phone, test } from '#tests/support/kit.ts';
import { EndlessPage } from '#tests/support/pages/endless.ts';
import { DownloadsPage } from '#tests/support/pages/player.ts';
import { percentile, record, repeated } from './figures.ts';
import { timeTaps } from './tap-clock.ts';

const MIX = 'Rainy night';
const OPENING = '/media/audio/opening/source-rain.mp3';

/** Sleep, offline, with a mix of four layers on the device. Its profile is on disk, as a phone's is. */
const bedside = test.extend({
  bedside: async ({ launchOptions, baseURL, adopt, network, t }, use, info) => {
    const profile = join(info.outputDir, 'profile');
    const options = { ...launchOptions, baseURL, viewport: phone, hasTouch: true };
    const context = await adopt(await chromium.launchPersistentContext(profile, options));
    const app = new Device(await context.newPage(), t);
    const endless = new EndlessPage(app);
    await app.signIn();
    await app.readyOffline();
    await app.page.goto('/sleep');
    await endless.byRole('combobox', 'Sound').selectOption({ label: MIX });
    await endless.byRole('radio', 'All night').check();
    await endless.kept();
    await network.serverDown();
    const play = endless.button('Play', undefined, app.page.getByRole('main'));
    await use({ app, play, stop: () => app.player.press('Stop') });
    await context.close();
  },
});

async function addBareButton({ page }) {
  await page.evaluate((src) => {
    const audio = (window.bare = document.documentElement.appendChild(new Audio()));
    const onclick = () => Object.assign(audio, { src, loop: true }).play();
    const button = Object.assign(document.createElement('button'), { id: 'bare', onclick });
    document.querySelector('main').prepend(Object.assign(button, { textContent: 'Bare' }));
  }, OPENING);
  return { play: page.locator('#bare'), stop: () => page.evaluate(() => window.bare.pause()) };
}

async function tapToSound(app, { play, stop }, before = async () => undefined) {
  const tap = await timeTaps(app.page);
  await tap(play).then(stop);
  const times = await repeated(5, async () => {
    await before();
    return tap(play).finally(stop);
  });
  record('Tap to sound at 4x CPU throttle, in ms', 'p50', percentile(times, 0.5));
}

bedside('A bare audio element (baseline)', async ({ bedside: { app } }) =>
  tapToSound(app, await addBareButton(app)),
);

bedside('Four layers, played before', ({ bedside: { app, ...buttons } }) =>
  tapToSound(app, buttons),
);

bedside('Four layers, never played', ({ bedside: { app, ...buttons } }) =>
  tapToSound(app, buttons, async () => {
    const cache = new DownloadsPage(app);
    for (const path of await cache.cached(/^\/loops\//)) await cache.evict(path);
  }),
);
