import { setTimeout as pause } from 'node:timers/promises';

/** Runs in the page. */
function listen() {
  let settle, from;
  const onTap = ({ timeStamp }) => {
    from = timeStamp;
    window.sounded = new Promise((resolve) => (settle = resolve));
  };
  // The player plays and pauses a silent file in the tap, which is no sound yet.
  const onPlaying = ({ target }) => target.paused || settle(performance.now() - from);
  addEventListener('pointerup', onTap, true);
  addEventListener('playing', onPlaying, true);
}

/** Throttles the page four times. What it returns taps a button, and gives the time to `playing`. */
export async function timeTaps(page) {
  await page.evaluate(listen);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return async (button) => {
    await pause(500);
    await button.tap();
    return page.evaluate(() => window.sounded);
  };
}
