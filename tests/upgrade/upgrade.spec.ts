import { expect, phone, test as base } from '#tests/support/kit.ts';
import { expectPlaying } from '#tests/support/pages/player.ts';
import { releasedProgram } from '#tests/support/released.ts';
import { bin } from '#tests/support/server-process.ts';

const test = base.extend({
  server: ({ server }, use) => use(Object.assign(server, { program: releasedProgram() })),
  /** The released app has worked offline, and this server is about to start in place of its own. */
  scene: async ({ app, page, server, network }, use) => {
    const planId = await workOffline({ app, page, server, network });
    server.program = bin;
    await use({ app, page, server, network, planId });
  },
});
test.use({ viewport: phone, expectedErrors: /status of 503/ });

const PLANS = '/content/preparation/salplan';
const TRACK = '528 Hz · Harmony';
const actions = [{ name: 'Buy shoes' }, { name: 'First run' }];

/** On the released app: a download, and then with no server three changes and some unfinished text. */
async function workOffline({ app, page, server, network }) {
  const aspects = [{ name: 'Health', goals: [{ name: 'Running', actions }] }];
  const { body: plan } = await (await server.as('member')).post('/plan', { name: 'Year', aspects });
  await app.signIn('member');
  await expect(app.screen.text('Ready to work offline')).toBeVisible({ timeout: 60_000 });
  await page.goto('/content/frequency/solfeggio');
  await app.listen.addToNewPlaylist(TRACK, 'Night');
  await app.synced();
  await page.goto('/content/playlists');
  await app.listen.download('Night');
  await app.synced();

  await network.serverDown();
  await page.goto(`${PLANS}/${plan.id}`);
  await app.plan.checkbox('Buy shoes').check();
  await app.plan.rename('First run', 'First run, 3 km');
  await app.plan.addAction('Running', 'Stretch');
  await app.waiting(3);
  await app.screen.byRole('textbox', 'New aspect').fill('Half typed');
  return plan.id;
}

async function update({ app, page }) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const button = app.screen.button('Update now');
  await Promise.all([
    page.waitForEvent('load', { timeout: 120_000 }),
    button.click({ timeout: 60_000 }),
  ]);
  await app.screen.byRole('link', 'Calm').waitFor();
}

async function expectNothingLost({ app, page, server, network, planId }) {
  await app.synced();
  await expect(app.screen.byRole('textbox', 'New aspect')).toHaveValue('Half typed');
  const { body: plan } = await (await server.as('member')).get(`/plan/${planId}`);
  expect(plan.aspects[0].goals[0].actions).toMatchObject([
    { name: 'Buy shoes', complete: true },
    { name: 'First run, 3 km' },
    { name: 'Stretch' },
  ]);
  await app.readyOffline();
  await network.offline();
  await page.goto('/downloads');
  await app.screen.button('Play {name}', { name: 'Night' }).click();
  await expectPlaying(page.locator('body > audio'));
}

test('the released app sends its changes to this server, and then updates', async ({ scene }) => {
  const { app, network } = scene;
  await network.online();
  await app.synced();
  await update(scene);
  await expectNothingLost(scene);
});

test('it updates with its changes unsent, and this app sends them', async ({ scene }) => {
  const { app, server, network } = scene;
  server.env.MASAR_MAINTENANCE = '1';
  await network.online();
  await update(scene);
  await app.waiting(3);
  await expect(app.plan.checkbox('Buy shoes')).toBeChecked();

  await network.serverDown();
  server.env.MASAR_MAINTENANCE = '0';
  await network.online();
  await expectNothingLost(scene);
});
