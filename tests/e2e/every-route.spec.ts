import { desktop, expect, phone, test } from '#tests/support/kit.ts';
import { runSql } from '#tests/support/run-sql.ts';
import { allRoutes, Sweep } from '#tests/support/sweep.ts';

const forVisitors = [
  '/',
  '/login',
  '/register',
  '/verify',
  '/autologin',
  '/forget',
  '/forget/reset',
  '/invitation',
];
/** These move on by themselves, so each is visited where that does no harm. */
const passing = ['/payment/success', '/logout'];
const forMembers = allRoutes.filter((route) => ![...forVisitors, ...passing].includes(route));

// Between them, the four passes scan every screen at both widths in both colour schemes.
const passes = {
  ar: [
    { viewport: phone, colorScheme: 'light' },
    { viewport: desktop, colorScheme: 'dark' },
  ],
  en: [
    { viewport: desktop, colorScheme: 'light' },
    { viewport: phone, colorScheme: 'dark' },
  ],
};

for (const language of ['ar', 'en']) {
  test.describe(language, () => {
    test.use({ language });

    test('every route is sound, online and then with the server stopped', async ({
      app,
      page,
      network,
      server,
    }) => {
      test.setTimeout(15 * 60_000);
      const [online, offline] = passes[language];
      const sweep = new Sweep(page);
      async function visitAll(routes, { viewport, colorScheme }) {
        await page.setViewportSize(viewport);
        await page.emulateMedia({ colorScheme });
        for (const route of routes)
          await sweep.visit(route, route === '/subscription' ? '?renew=true' : '');
      }
      await runSql(server, `update users set role = 'admin' where email = 'member@masar.test'`);
      await page.goto('/login');
      await page.getByRole('heading', { level: 1 }).waitFor();
      await visitAll(forVisitors, online);
      await app.signIn('member');
      await app.readyOffline();
      await visitAll(forMembers, online);

      await network.serverDown();
      await page.goto('/portal');
      await app.sync.indicator.waitFor();
      await visitAll(forMembers, offline);
      // Held still, or it would leave for the portal in the middle of the check.
      await page.evaluate(() => {
        const later = setTimeout;
        window.setTimeout = (work, ms) => (ms === 2000 ? 0 : later(work, ms));
      });
      for (const look of [online, offline]) await visitAll(['/payment/success'], look);
      await page.goto('/logout');
      await page.waitForURL('/login');
      await visitAll(forVisitors, offline);

      expect([...new Set(sweep.faults)]).toEqual([]);
      expect([...sweep.visited, '/logout'].sort()).toEqual(allRoutes.toSorted());
    });
  });
}
