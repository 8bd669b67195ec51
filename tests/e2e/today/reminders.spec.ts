import { expect, test } from '#tests/support/kit.ts';
import { runSql } from '#tests/support/run-sql.ts';
import { startPushStandIn } from '#tests/support/push-stand-in.ts';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import { wholeBrowser } from '#tests/support/whole-browser.ts';

test.use({ launchOptions: wholeBrowser, permissions: ['notifications'] });

test('a reminder follows her time zone and is shown by the worker, and the icon has a badge', async ({
  app,
  page,
  context,
  network,
  server,
}) => {
  const push = await startPushStandIn();
  const restart = async () => {
    await network.serverDown();
    await network.online();
  };
  server.env.MASAR_PUSH_HOSTS = push.host;
  await restart();
  // The browser's own push service is out of reach, and a tab has no icon.
  await page.addInitScript((subscription) => {
    PushManager.prototype.subscribe = async () => subscription;
    navigator.setAppBadge = async (count) => void (window.badge = count);
  }, push.subscription);
  const cdp = await context.newCDPSession(page);
  await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Riyadh' });
  const api = await server.as();
  await api.put((await addSamplePlan(api)).action, { endDate: '2020-01-01' });
  await app.signIn();
  await app.readyOffline();
  await expect.poll(() => page.evaluate(() => window.badge)).toBe(1);

  const stored = () => runSql(server, 'select time, time_zone as zone from reminders');
  await page.goto('/settings');
  await page.getByLabel('Time of day').fill('06:45');
  await app.screen.button('Remind me').click();
  await expect.poll(stored).toMatchObject([{ time: '06:45', zone: 'Asia/Riyadh' }]);
  await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Tokyo' });
  await page.reload();
  await expect.poll(stored).toMatchObject([{ time: '06:45', zone: 'Asia/Tokyo' }]);

  await runSql(server, `update reminders set try_at = 0, due_at = ${Date.now()}`);
  await restart();
  await expect.poll(() => push.received.length).toBe(1);
  const registered = new Promise((resolve) =>
    cdp.on('ServiceWorker.workerRegistrationUpdated', resolve),
  );
  await cdp.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  const data = JSON.stringify(push.received[0]);
  await cdp.send('ServiceWorker.deliverPushMessage', { origin: network.url, registrationId, data });
  const shown = async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map((one) => [
      one.title,
      one.body,
    ]);
  await expect.poll(() => page.evaluate(shown)).toEqual([['1 action is due today', 'Buy shoes']]);

  await page.goto('/comments');
  const choice = app.screen.byRole('checkbox', 'Notify me of comments on this device');
  await Promise.all([
    page.waitForResponse((reply) => reply.request().method() === 'PUT'),
    choice.click(),
  ]);
  await page.reload();
  await expect(choice).toBeChecked();
  expect(await stored()).toMatchObject([{ time: '06:45' }]);

  await page.goto('/settings');
  await app.screen.button('Stop reminding me').click();
  await expect(app.screen.button('Remind me')).toBeVisible();
  push.stop();
});
