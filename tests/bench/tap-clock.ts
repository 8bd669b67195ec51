import { setTimeout as pause } from 'node:timers/promises';

/** Throttles the page four times. What it returns taps a button, and gives the time to `playing`. */
export async function timeTaps(page) {
  await page.evaluate(() => {
    const listen = ({ timeStamp: from }) =>
      (window.sounded = new Promise((resolve) =>
        addEventListener('playing', () => resolve(performance.now() - from), {
          capture: true,
          once: true,
        }),
      ));
    addEventListener('pointerup', listen, true);
  });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return async (button) => {
    await pause(500);
    await button.tap();
    return page.evaluate(() => window.sounded);
  };
}
