import { setTimeout as pause } from 'node:timers/promises';
import { expect, phone, test } from '#tests/support/kit.ts';
import { habitsWithLog } from './daily-account.ts';
import { percentile, record, repeated } from './figures.ts';
import { installPageClock } from './page-clock.ts';
import { timeTo } from './time-to.ts';

const TABLE =
  'Today with 50 daily habits, five of them with an amount each day, on the slow phone, in ms';
const BOX = 'main [type=checkbox]:enabled';
const TICKS = 40;

test.use({ viewport: phone, isMobile: true, hasTouch: true, language: 'ar' });

function planWithLog(length) {
  const actions = habitsWithLog(length);
  return { name: 'Habits', aspects: [{ name: 'Life', goals: [{ name: 'Every day', actions }] }] };
}

for (const [title, days] of Object.entries({ 'A week of log (baseline)': 7, 'Five years': 1826 })) {
  test(title, async ({ app, page, context, server, network }) => {
    await (await server.as()).post('/plan', planWithLog(days));
    await page.addInitScript(installPageClock);
    await app.signIn();
    await app.readyOffline();
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    for (let tick = 0; tick < TICKS; tick += 1) {
      await pause(450);
      await page
        .locator(BOX)
        .nth(tick % 3)
        .tap();
    }
    await expect.poll(() => page.evaluate(() => pageClock.ticks.length)).toBe(TICKS);
    const ticks = (await page.evaluate(() => pageClock.ticks)).map(({ ms }) => ms);
    record(TABLE, 'A tick, p50', percentile(ticks, 0.5));
    record(TABLE, 'A tick, p95', percentile(ticks, 0.95));

    await app.synced();
    await network.serverDown();
    await context.setOffline(true);
    await page.goto('about:blank');
    record(
      TABLE,
      'Offline start',
      percentile(await repeated(7, () => timeTo(context, `${network.url}/`, BOX)), 0.5),
    );
  });
}
