import { expect } from '#tests/support/kit.ts';
import { namesOf } from '#tests/support/sample-plan.ts';
import { dispatchBackgroundSync, wholeBrowser } from '#tests/support/whole-browser.ts';
import { test } from '#tests/support/with-plan.ts';

test.use({ launchOptions: wholeBrowser });

test('rule 11: Background Sync sends the outbox with the app closed', async ({
  app,
  network,
  api,
  sample,
}) => {
  await network.serverDown();
  await app.plan.addAction('Run', 'While closed');
  await dispatchBackgroundSync(app, network);
  await expect
    .poll(async () => namesOf((await api.get(sample.plan)).body.aspects[0].goals[0].actions))
    .toEqual(['Buy shoes', 'While closed']);
});
