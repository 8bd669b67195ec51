import { expect } from '#tests/support/kit.ts';
import { namesOf } from '#tests/support/sample-plan.ts';
import { wholeBrowser } from '#tests/support/whole-browser.ts';
import { test } from '#tests/support/with-plan.ts';

test.use({ launchOptions: wholeBrowser });

test('rule 11: Background Sync sends the outbox with the app closed', async ({
  app,
  network,
  context,
  api,
  sample,
}) => {
  await network.serverDown();
  await app.plan.addAction('Run', 'While closed');
  await expect
    .poll(() => app.page.evaluate(async () => (await navigator.serviceWorker.ready).sync.getTags()))
    .toEqual(['masar-outbox']);
  await app.page.goto('/manifest.webmanifest');
  await network.online();

  // The browser would wait five minutes before its next try.
  const cdp = await context.newCDPSession(app.page);
  const registered = new Promise((resolve) =>
    cdp.on('ServiceWorker.workerRegistrationUpdated', resolve),
  );
  await cdp.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  await cdp.send('ServiceWorker.dispatchSyncEvent', {
    origin: network.url,
    registrationId,
    tag: 'masar-outbox',
    lastChance: false,
  });
  await expect
    .poll(async () => namesOf((await api.get(sample.plan)).body.aspects[0].goals[0].actions))
    .toEqual(['Buy shoes', 'While closed']);
});
