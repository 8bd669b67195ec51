import { test as base, expect } from '#tests/support/kit.ts';
import { FocusPage } from '#tests/support/pages/focus.ts';
import { runSql } from '#tests/support/run-sql.ts';
import { phonePhoto, picture } from '#tests/support/sample-files.ts';
import { UnsplashStandIn } from '#tests/support/unsplash-stand-in.ts';
import { dispatchBackgroundSync, wholeBrowser } from '#tests/support/whole-browser.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  unsplash: async ({}, use) => {
    const unsplash = await new UnsplashStandIn().start();
    await use(unsplash);
    unsplash.stop();
  },
  settings: ({ unsplash }, use) => use(unsplash.settings),
});

test.use({ launchOptions: wholeBrowser, expectedErrors: /status of 422/ });

test('rule 13: a stock photo is kept, a refused picture stays, and Background Sync sends it', async ({
  app,
  server,
  network,
  unsplash,
}) => {
  const focus = new FocusPage(app);
  await app.signIn();
  await app.readyOffline();
  await focus.show();
  await focus.createPoster('Dunes', 'Home', 'A garden');
  await focus.tab('Picture');
  await focus.button('Find a picture').click();
  await app.page.getByRole('searchbox').fill('water');
  await focus.button('Search photos').click();
  await focus.button('More photos').click();
  await focus.named('button', 'Blue water 2').click();
  await expect(focus.named('link', 'Lina & Sam')).toHaveAttribute('href', /@lina\?utm_source=/);
  await expect.poll(() => unsplash.calls.at(-1)).toBe('/photos/p2/download?ixid=taken');
  await expect.poll(() => focus.hues()).toEqual(['blue', 'blue']);
  unsplash.stop();
  await app.page.reload();
  await expect.poll(() => focus.hues()).toEqual(['blue', 'blue']);

  runSql(
    server,
    `insert into uploads (id, owner_id, purpose, type, bytes, file, created_at)
     select 'huge', id, 'picture', 'image/png', 1048576000, 'none', ${Date.now()} from users where email = 'friend@masar.test'`,
  );
  await focus.tab('Picture');
  await focus.upload('home.jpg', await phonePhoto());
  await expect(app.sync.indicator).toHaveAttribute('data-sync', 'attention');
  await app.page.reload();
  await expect.poll(() => focus.hues()).toEqual(['green', 'red']);
  await app.sync.show();
  await expect(app.sync.issue('home.jpg')).toContainText('uploads can total at most 1000 MB');

  runSql(server, `delete from uploads where id = 'huge'`);
  await network.serverDown();
  await app.sync.resolve('home.jpg', 'Retry');
  await expect(focus.byRole('region', 'Pictures waiting to upload')).toContainText('home.jpg');
  await dispatchBackgroundSync(app, network);
  await expect
    .poll(() => runSql(server, `select type from uploads where purpose = 'picture'`))
    .toMatchObject([{ type: 'image/jpeg' }]);
});

test('a poster takes a WebP picture', async ({ app }) => {
  const focus = new FocusPage(app);
  await app.signIn();
  await focus.show();
  await focus.createPoster('Dunes', 'Home', 'A garden');
  await focus.tab('Picture');
  await focus.upload('sea.webp', await picture().toFormat('webp').toBuffer());
  await expect.poll(() => focus.hues()).toEqual(['blue', 'blue']);
});
