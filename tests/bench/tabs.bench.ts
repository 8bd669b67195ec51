import { setTimeout as pause } from 'node:timers/promises';
import { phone } from '#tests/support/kit.ts';
import { fillAccount } from './daily-account.ts';
import { percentile, record, repeated } from './figures.ts';
import { installPageClock } from './page-clock.ts';
import { test } from './plain-pages.ts';

const TABLE = 'Changing tabs on the slow phone, in ms';
const ROUNDS = 15;
const PAUSE_MS = 1200;

/** Each tab's address, and something that only its screen has. */
const tabs = {
  Plans: ['/content/preparation/salplan', 'main a[href^="/content/preparation/salplan/"]'],
  Calm: ['/calm', 'main a[href="/sleep"]'],
  More: ['/more', 'main a[href="/trash"]'],
  Today: ['/portal', 'main [type=checkbox]'],
};

test.use({ viewport: phone, isMobile: true, hasTouch: true, language: 'ar' });
test.beforeEach(({ page }) => page.addInitScript(installPageClock));

async function throttle(page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

function report(times) {
  record(TABLE, 'p50', percentile(times, 0.5));
  record(TABLE, 'p95', percentile(times, 0.95));
}

test('A bare checkbox (baseline)', async ({ page, plainUrl }) => {
  await page.goto(`${plainUrl}/checkbox`);
  await throttle(page);
  const point = await middleOf(page.getByRole('checkbox'));
  await repeated(ROUNDS * 4, () => pause(450).then(() => page.touchscreen.tap(...point)));
  await pause(450);
  report(await page.evaluate(() => pageClock.ticks.map(({ ms }) => ms)));
});

test('50 plans and a year of habits', async ({ app, page, server }) => {
  await fillAccount(server, { plans: 50 });
  await app.signIn();
  await app.readyOffline();
  await app.synced();
  const bar = app.screen.byRole('navigation', 'Main');
  const stops = [];
  for (const [name, [href, selector]] of Object.entries(tabs)) {
    const point = await middleOf(bar.locator(`[href="${href}"]`));
    stops.push({ name, selector, point, times: [] });
  }
  await throttle(page);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { selector, point, times } of stops) {
      await pause(PAUSE_MS);
      await page.evaluate((wanted) => void (window.opened = pageClock.shown(wanted)), selector);
      await page.touchscreen.tap(...point);
      times.push(await page.evaluate(async () => (await window.opened) - pageClock.releasedAt));
    }
  }
  report(stops.flatMap(({ times }) => times));
  record(TABLE, 'Longest', Math.max(...stops.flatMap(({ times }) => times)));
  for (const { name, times } of stops) record(TABLE, `${name}, p50`, percentile(times, 0.5));
});
