import { expect, phone, test } from '#tests/support/kit.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { SearchDialog } from '#tests/support/pages/today.ts';
import { percentile, record } from './figures.ts';
import { installPageClock } from './page-clock.ts';

const THROTTLE = Number(process.env.BENCH_THROTTLE ?? 4);
const verbs = ['قراءة', 'مراجعة', 'زيارة', 'إعداد', 'Write', 'Call', 'ترتيب'];
const things = ['الكتاب', 'ميزانية الأسرة', 'the report', 'المكتبة', 'خُطّة السفر'];
/** Typed a letter at a time, so that they match from nearly every action down to none. One has a typo. */
const queries = [
  'ميزانيه الاسره',
  'call report 12',
  'ملاحظة قصيرة',
  'مراجعة الميزاينة',
  'خطه غير موجوده',
];

const shapes = {
  '20 actions (baseline)': { plans: 1, shape: [2, 2, 5] },
  '20,000 actions in one plan': { plans: 1, shape: [20, 50, 20] },
  '20,000 actions in 50 plans': { plans: 50, shape: [4, 5, 20] },
};

/** Its actions have names of several words, and start 150 days ago and later. */
function wordyPlan(shape) {
  const plan = largePlan(...shape);
  const shift = Date.now() - Date.UTC(2027, 0, 150);
  const moved = (date) => new Date(Date.parse(date) + shift).toISOString().slice(0, 10);
  const actions = plan.aspects.flatMap(({ goals }) => goals.flatMap((goal) => goal.actions));
  actions.forEach((action, at) => {
    action.name = `${verbs[at % verbs.length]} ${things[at % things.length]} ${at}`;
    [action.startDate, action.endDate] = [action.startDate, action.endDate].map(moved);
  });
  return plan;
}

async function processorMs(cdp) {
  const { metrics } = await cdp.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
}

/** From each key reaching the page to the frame with its results, by the clock and by the processor. */
async function keyTimes(search, cdp) {
  const { page } = search;
  await page.evaluate(() =>
    addEventListener(
      'beforeinput',
      ({ timeStamp }) => (window.keyed = pageClock.painted().then((at) => at - timeStamp)),
    ),
  );
  const times = { clock: [], processor: [] };
  for (const query of queries) {
    await search.field.clear();
    for (const letter of query) {
      const before = await processorMs(cdp);
      await page.keyboard.insertText(letter);
      times.clock.push(await page.evaluate(() => window.keyed));
      times.processor.push((await processorMs(cdp)) - before);
    }
    await expect(search.results.first()).toBeVisible({ visible: query !== queries.at(-1) });
  }
  return times;
}

test.use({ viewport: phone, language: 'ar' });

for (const [title, { plans, shape }] of Object.entries(shapes)) {
  test(title, async ({ app, page, server, network }) => {
    const friend = await server.as('friend');
    for (let made = 0; made < plans; made += 1) {
      expect((await friend.post('/plan', wordyPlan(shape))).status).toBe(201);
    }
    await page.addInitScript(installPageClock);
    await page.addInitScript(() => (window.launched = pageClock.shown('main [type=checkbox]')));
    await app.signIn();
    await app.readyOffline();
    await network.offline();
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    const search = new SearchDialog(app);

    for (const rate of new Set([1, THROTTLE])) {
      const table = rate === 1 ? 'Unthrottled, ms' : `At ${rate}x throttle, ms`;
      await cdp.send('Emulation.setCPUThrottlingRate', { rate });
      const launches = [];
      while (launches.length < 3) {
        await page.reload({ waitUntil: 'commit' });
        launches.push(await page.evaluate(() => window.launched));
      }
      record(table, 'Start to Today, p50', percentile(launches, 0.5));
      await page.evaluate(() => void (window.opened = pageClock.shown('[role=combobox]')));
      await search.button('Search').click();
      const opened = await page.evaluate(async () => (await window.opened) - pageClock.releasedAt);
      record(table, 'Open Search', opened);
      const { clock, processor } = await keyTimes(search, cdp);
      record(table, 'Key, p50', percentile(clock, 0.5));
      record(table, 'Key, p95', percentile(clock, 0.95));
      if (rate === 1) record(table, 'Key, CPU, p95', percentile(processor, 0.95));
    }
  });
}
