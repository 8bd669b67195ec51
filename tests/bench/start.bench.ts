import { phone } from '#tests/support/kit.ts';
import { fillAccount } from './daily-account.ts';
import { percentile, record, repeated } from './figures.ts';
import { test } from './plain-pages.ts';
import { slowLink } from './slow-link.ts';
import { timeTo, timeToTick } from './time-to.ts';

const SAMPLES = 9;
const FIRST_TASK = 'main [type=checkbox]';
const look = { viewport: phone, isMobile: true, hasTouch: true };
test.use({ ...look, language: 'ar' });

async function firstVisits(browser, url, selector, path = '') {
  const times = await repeated(SAMPLES, async () => {
    const [link, context] = [await slowLink(url), await browser.newContext(look)];
    const ms = await timeTo(context, link.url + path, selector);
    await context.close();
    link.stop();
    return ms;
  });
  record('A first visit on the slow phone, in ms', 'p50', percentile(times, 0.5));
}

async function offlineStarts(context, start) {
  await context.setOffline(true);
  // A blank tab keeps the window, whose own start would compete for the processor.
  for (const page of context.pages()) await page.goto('about:blank');
  const starts = await repeated(SAMPLES, start);
  const median = (name) =>
    percentile(
      starts.map((one) => one[name]),
      0.5,
    );
  const table = 'A start with no network on the slow phone, in ms';
  record(table, 'Shown', median('shown'));
  record(table, 'A tap is saved', median('saved'));
}

test('A one-line page (baseline)', ({ browser, plainUrl }) => firstVisits(browser, plainUrl, 'h1'));

test('The first page', ({ browser, server, network: _ }) => firstVisits(browser, server.url, 'h1'));

test('The login screen', ({ browser, server, network: _ }) =>
  firstVisits(browser, server.url, 'form [type=password]', '/login'));

test('A one-line page from a worker (baseline)', async ({ context, page, plainUrl }) => {
  await page.goto(plainUrl);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('/worker.js');
    await navigator.serviceWorker.ready;
  });
  await offlineStarts(context, async () => {
    const shown = await timeTo(context, plainUrl, 'h1');
    return { shown, saved: shown };
  });
});

const accounts = {
  'Today, with 50 plans and a year of habits': { plans: 50 },
  'Today, with 500 plans among 5,000 documents': { plans: 500, documents: 4990 },
};

for (const [title, size] of Object.entries(accounts)) {
  test(title, async ({ app, context, server, network }) => {
    await fillAccount(server, size);
    await app.signIn();
    await app.readyOffline();
    await app.synced();
    await network.serverDown();
    await offlineStarts(context, () => timeToTick(context, `${network.url}/`, FIRST_TASK));
  });
}
