import { setTimeout as pause } from 'node:timers/promises';
import { installPageClock } from './page-clock.ts';

/** In a new tab at 4x throttle, from asking for `url` to the first frame that holds `selector`. */
export async function timeTo(context, url, selector) {
  const page = await context.newPage();
  // The browser's own work for a new tab, and for the one just closed, is left out.
  await pause(1000);
  await page.addInitScript(installPageClock);
  await page.addInitScript((wanted) => void (window.opened = pageClock.shown(wanted)), selector);
  const cdp = await context.newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url, { waitUntil: 'commit' });
  const ms = await page.evaluate(() => window.opened);
  await page.close();
  return ms;
}
