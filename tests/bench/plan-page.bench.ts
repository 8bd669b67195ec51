import { setTimeout as pause } from 'node:timers/promises';
import { desktop, expect, phone } from '#tests/support/kit.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { percentile, record, repeated } from './figures.ts';
import { installPageClock } from './page-clock.ts';
import { test } from './plain-pages.ts';

const THROTTLE = Number(process.env.BENCH_THROTTLE ?? 4);
const OPENS = 5;
const TICKS = 120;
const RENAMES = 40;
/** Between ticks. A sync starts after 300 ms, so some ticks meet one and its redraw. */
const PAUSES_MS = [150, 450, 200, 700, 250, 350];
const ACTION = 'main [type=checkbox]';

const shapes = {
  '20 actions': [2, 2, 5],
  '2,000 actions': [10, 10, 20],
  '2,000 actions in one goal': [1, 1, 2000],
  '20,000 actions': [20, 50, 20],
  '20,000 actions in one goal': [1, 1, 20_000],
};

/** From the tap on the plan's card to the first frame with its actions. */
async function openFromList({ page, plans }, name) {
  await plans.show();
  await plans.link(name).waitFor();
  await page.evaluate((selector) => void (window.opened = pageClock.shown(selector)), ACTION);
  await plans.link(name).tap();
  return page.evaluate(async () => (await window.opened) - pageClock.releasedAt);
}

/** From the start of a page load at the plan's address, with the app installed. */
async function openCold({ page }) {
  await page.reload({ waitUntil: 'commit' });
  return page.evaluate(() => window.launched);
}

/** Frame times while scrolling down at 1,800 px a second, and up again if the page ends. */
function scrollFrames({ page }) {
  return page.evaluate(async () => {
    const frames = [];
    let [last, step] = [await pageClock.painted(), 30];
    while (frames.length < 240) {
      const before = scrollY;
      scrollBy(0, step);
      if (scrollY === before) step = -step;
      const now = await pageClock.painted();
      frames.push(now - last);
      last = now;
    }
    return frames;
  });
}

function scrollToMiddle({ page }) {
  return page.evaluate(async () => {
    scrollTo(0, (document.body.scrollHeight - innerHeight) / 2);
    for (let frame = 0; frame < 10; frame += 1) await pageClock.painted();
  });
}

/** Real taps, sent on the bench's own clock, whether or not the page is ready for them. */
async function tickTimes({ page }, count = TICKS) {
  const boxes = await page.evaluate((selector) => {
    pageClock.ticks = [];
    return [...document.querySelectorAll(selector)]
      .map((box) => box.getBoundingClientRect())
      .filter(({ top }) => top > 150 && top < innerHeight - 150)
      .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  }, ACTION);
  for (let tick = 0; tick < count; tick += 1) {
    await pause(PAUSES_MS[tick % PAUSES_MS.length]);
    await page.touchscreen.tap(...boxes[tick % boxes.length]);
  }
  await expect.poll(() => page.evaluate(() => pageClock.ticks.length)).toBe(count);
  const ticks = await page.evaluate(() => pageClock.ticks);
  expect(ticks.filter(({ isDrawn }) => !isDrawn)).toEqual([]);
  return ticks.map(({ ms }) => ms);
}

/** From Enter in an action's name to the frame that shows the new name. */
async function renameTimes({ page }) {
  const name = page.locator('main li[aria-posinset] button[title]:has(> bdi)');
  const at = await name.evaluateAll((all) =>
    all.findIndex((one) => one.getBoundingClientRect().top > 200),
  );
  await name.nth(at).focus();
  return repeated(RENAMES, async () => {
    await page.keyboard.press('Enter');
    await page.keyboard.type('a');
    await pause(PAUSES_MS[0]);
    await page.keyboard.press('Enter');
    return page.evaluate(() => pageClock.keyPainted);
  });
}

/** The main thread's own processor time for all that follows a tick, which other programs hardly move. */
async function tickCost(app, cdp) {
  const count = 20;
  const spentMs = async () => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  };
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const before = await spentMs();
  await tickTimes(app, count);
  return ((await spentMs()) - before) / count;
}

for (const [screen, look] of Object.entries({
  'a phone, in Arabic': { language: 'ar', viewport: phone, isMobile: true },
  'a wide screen, in English': { language: 'en', viewport: desktop },
})) {
  const [opening, ticking] = ['Opening and scrolling', 'Ticking in'].map(
    (what) => `${what} a plan on ${screen}, at ${THROTTLE}x CPU throttle, in ms`,
  );
  test.describe(screen, () => {
    test.use({ ...look, hasTouch: true });

    test('A bare checkbox (baseline)', async ({ page, context, plainUrl }) => {
      await page.addInitScript(installPageClock);
      await page.goto(`${plainUrl}/checkbox`);
      const cdp = await context.newCDPSession(page);
      await cdp.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
      const times = await tickTimes({ page });
      record(ticking, 'Online, p50', percentile(times, 0.5));
      record(ticking, 'Online, p95', percentile(times, 0.95));
    });

    for (const [title, shape] of Object.entries(shapes)) {
      test(title, async ({ app, page, context, server }) => {
        const { body: plan } = await (await server.as()).post('/plan', largePlan(...shape));
        await page.addInitScript(installPageClock);
        await page.addInitScript(
          (selector) => void (window.launched = pageClock.shown(selector)),
          ACTION,
        );
        await app.signIn();
        await app.readyOffline();
        await app.synced();
        const cdp = await context.newCDPSession(page);
        await cdp.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });

        const opens = await repeated(OPENS, () => openFromList(app, plan.name));
        record(opening, 'Open, first', opens[0]);
        record(opening, 'Open, p50', percentile(opens, 0.5));
        record(opening, 'Launch, p50', percentile(await repeated(OPENS, () => openCold(app)), 0.5));
        await app.synced();
        record(opening, 'Scroll frame, p95', percentile(await scrollFrames(app), 0.95));

        await scrollToMiddle(app);
        const online = await tickTimes(app);
        record(ticking, 'First', online[0]);
        record(ticking, 'Online, p50', percentile(online, 0.5));
        record(ticking, 'Online, p95', percentile(online, 0.95));
        if (look.isMobile) record(ticking, 'Rename, p95', percentile(await renameTimes(app), 0.95));
        await app.synced();
        await app.setOffline(true);
        record(ticking, 'Offline, p95', percentile(await tickTimes(app), 0.95));
        await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
        record(ticking, 'CPU, unthrottled', await tickCost(app, cdp));
      });
    }
  });
}
