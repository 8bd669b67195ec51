import { setTimeout as pause } from 'node:timers/promises';
import { installPageClock } from './page-clock.ts';

/** Opens `url` in a new tab at 4x throttle, once `watch` is in it, and gives what `measure` does. */
async function inNewTab(context, url, [watch, selector], measure) {
  const page = await context.newPage();
  // The browser's own work for a new tab, and for the one just closed, is left out.
  await pause(1000);
  await page.addInitScript(installPageClock);
  await page.addInitScript(watch, selector);
  const cdp = await context.newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const measuring = measure(page, cdp);
  await page.goto(url, { waitUntil: 'commit' });
  const result = await measuring;
  await page.close();
  return result;
}

/** What the page logs under this name. */
async function logged(page, name) {
  const message = await page.waitForEvent('console', (one) => one.text().startsWith(`${name} `));
  return JSON.parse(message.text().slice(name.length));
}

/** From asking for `url` to the first frame that holds `selector`. */
export function timeTo(context, url, selector) {
  const watch = async (wanted) => console.log('shown', await pageClock.shown(wanted));
  return inNewTab(context, url, [watch, selector], (page) => logged(page, 'shown'));
}

/** Runs in the page. */
async function watchFirstTick(selector) {
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (...row) {
    const tell = () => console.log('saved', performance.now());
    if (this.name === 'outbox') this.transaction.addEventListener('complete', tell);
    return add.apply(this, row);
  };
  const at = await pageClock.shown(selector);
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  console.log('shown', JSON.stringify({ at, x: x + width / 2, y: y + height / 2 }));
}

/** The same, with a real tap on the first such box once it shows, and on to the commit of its change. */
export function timeToTick(context, url, selector) {
  return inNewTab(context, url, [watchFirstTick, selector], async (page, cdp) => {
    const saved = logged(page, 'saved');
    const { at, ...point } = await logged(page, 'shown');
    await Promise.all([
      cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }),
      cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ]);
    return { shown: at, saved: await saved };
  });
}
