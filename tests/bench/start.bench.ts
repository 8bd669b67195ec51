import { phone } from '#tests/support/kit.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { percentile, record, repeated } from './figures.ts';
import { test } from './plain-pages.ts';
import { slowLink } from './slow-link.ts';
import { timeTo } from './time-to.ts';

const SAMPLES = 7;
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

async function offlineStarts(context, url, selector) {
  await context.setOffline(true);
  // A blank tab keeps the window, whose own start would compete for the processor.
  for (const page of context.pages()) await page.goto('about:blank');
  const times = await repeated(SAMPLES, () => timeTo(context, url, selector));
  record('A start with no network on the slow phone, in ms', 'p50', percentile(times, 0.5));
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
  await offlineStarts(context, plainUrl, 'h1');
});

test('Today, with 50 plans of 40 actions', async ({ app, context, server, network }) => {
  const api = await server.as();
  const plan = largePlan(2, 4, 5);
  for (const action of plan.aspects[0].goals[0].actions) action.startDate = '2020-01-01';
  await repeated(50, () => api.post('/plan', plan));
  await app.signIn();
  await app.readyOffline();
  await app.synced();
  await network.serverDown();
  await offlineStarts(context, `${network.url}/`, 'main [type=checkbox]');
});
