import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test as base } from '#tests/support/kit.ts';
import { runSql } from '#tests/support/run-sql.ts';

/** `site` is another site of the operator's, and the requests that it got. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const requests = [];
    const site = createServer(async (request, response) => {
      requests.push({ url: request.url, body: Buffer.concat(await request.toArray()).toString() });
      response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Other site</h1>');
    });
    await once(site.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${site.address().port}`, requests });
    site.close().closeAllConnections();
  },
});

const hostile =
  '<h2 onclick="window.hit=1" style="position:fixed">Our bank</h2><script>window.hit=1</script><img src=x onerror="window.hit=1"><p><a href="javascript:window.hit=1">Bad</a> <a href="https://bank.test">Good</a></p><iframe></iframe>';
const cleaned =
  '<h2>Our bank</h2><p><a>Bad</a> <a href="https://bank.test" target="_blank" rel="noreferrer">Good</a></p>';
const proseOf = (page) => page.getByRole('heading', { name: 'Our bank' }).locator('..');

test.describe(() => {
  // Chromium reports the handlers and styles that it meets while DOMPurify parses, in a page of its own.
  test.use({ expectedErrors: /inline (event handler|style) violates/ });

  test('the operator’s links show once set, and her HTML shows harmlessly', async ({
    app,
    page,
    secondDevice,
    server,
    site,
  }) => {
    const links = page.getByRole('contentinfo').getByRole('link');
    await app.signIn('admin');
    await expect(links).toHaveText(['FAQ', 'Terms and conditions', 'About Masar']);
    await (
      await server.as('admin')
    ).put('/admin/settings', { bankInstructions: { ar: '', en: hostile } });
    await page.goto('/admin/settings');
    await expect(
      app.account.field('Bank instructions in English').locator('script, img, [style], [onclick]'),
    ).toHaveCount(0);
    await app.account.fill({
      'Support chat link': 'javascript:alert(1)',
      'Shop link': `${site.url}/shop`,
      'Landing site, where visitors are sent first': `${site.url}/welcome`,
      'Sites trusted with a login, one on each line': site.url,
    });
    await app.screen.button('Save').click();
    await expect(page.getByRole('alert')).toContainText('Write a whole address');
    await app.account.fill({ 'Support chat link': `${site.url}/chat` });
    await app.screen.button('Save').click();
    await expect(links).toHaveText([
      'FAQ',
      'Terms and conditions',
      'About Masar',
      'Contact support',
      'Shop',
    ]);

    runSql(
      server,
      `update catalogue_items set data = json_set(data, '$.html.en', '${hostile}') where kind = 'terms'`,
    );
    const guest = await secondDevice(null);
    await guest.page.goto('/content/t&c');
    await expect(proseOf(guest.page)).toHaveJSProperty('innerHTML', cleaned);
    await guest.page.goto('/');
    await guest.page.waitForURL(`${site.url}/welcome`);

    const logInFrom = async (address) => {
      await guest.page.goto(`/login?__url_redirect=${encodeURIComponent(address)}`);
      await guest.submitLogin('guest');
      await guest.screen.byRole('radio', 'Bank transfer').check();
    };
    // The same server under another name is another origin.
    await logInFrom(`${site.url.replace('127.0.0.1', 'localhost')}/unlisted`);
    await expect(proseOf(guest.page)).toHaveJSProperty('innerHTML', cleaned);
    await guest.screen.byRole('link', 'Log out').click();
    await guest.page.waitForURL(`${site.url}/welcome`);
    await logInFrom(`${site.url}/listed?a=1`);
    const handed = () =>
      site.requests.map(({ url }) => url).filter((url) => url.includes('listed'));
    await expect.poll(handed).toEqual([expect.stringMatching(/^\/listed\?a=1&__token=ey/)]);
  });
});

test('the FAQ is public and works offline, and feedback keeps its draft until it is sent', async ({
  app,
  page,
  network,
  server,
}) => {
  const { screen } = app;
  await page.goto('/content/faq');
  await page.getByRole('searchbox').fill('FLIGHT ready');
  await page.getByText('How do I get ready for a flight?').click();
  await expect(page.getByText('one button fetches what is missing')).toBeVisible();
  await expect(page.getByText('What is Masar?')).toBeHidden();

  await app.signIn();
  await app.readyOffline();
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
    'Welcome, Friend',
    'Preparation',
    'Affirmation and Communication',
    'Frequency',
    'Gate',
  ]);
  await network.offline();
  await page.goto('/content/sal-magic/faq');
  await expect(page.getByText('What is a pure tone?')).toBeVisible();
  await page.goto('/content/frequency/solfeggio');
  await expect(screen.byRole('navigation', 'You are here').getByRole('listitem')).toHaveText([
    'Calm',
    'Frequency',
    'Solfeggio',
  ]);
  await screen.button('Feedback').click();
  await app.account.fill({ Message: 'x'.repeat(271) });
  await expect(screen.dialog).toContainText('271 / 270');
  await expect(screen.button('Send')).toBeDisabled();
  await app.account.fill({ Message: 'More tones, please' });
  await screen.button('Send').click();
  await expect(screen.dialog.getByRole('alert')).toContainText('This needs a connection');
  await network.online();
  await page.goto('/content/preparation/salplan');
  await screen.button('Feedback').click();
  // The second click finds the first one's request pending, and sends nothing.
  await screen.button('Send').dblclick();
  await expect(screen.text('Thank you. Your feedback was sent.')).toBeVisible();
  expect((await (await server.as('admin')).get('/admin/feedback')).body).toMatchObject([
    { message: 'More tones, please', section: 'Preparation', sub_section: 'Plans' },
  ]);
  await page.goto('/content/nothing');
  await expect(screen.byRole('heading', 'There is no such page')).toBeVisible();
});

test.describe(() => {
  test.use({ cookiesAccepted: false, expectedErrors: /status of 503/ });

  test('screens are counted only with consent, by pattern; maintenance costs no work', async ({
    app,
    network,
    server,
    site,
  }) => {
    await network.serverDown();
    server.env.MASAR_ANALYTICS_URL = `${site.url}/api/event`;
    await network.online();
    await app.signIn();
    await app.screen.button('Do not count').click();
    await app.plans.create('Secret');
    await app.screen.button('Cookies').click();
    await app.screen.button('Allow counting').click();
    await expect
      .poll(() => site.requests.map(({ body }) => JSON.parse(body)))
      .toEqual([
        {
          name: 'pageview',
          domain: '127.0.0.1',
          url: `${network.url}/content/preparation/salplan/$id`,
        },
      ]);

    await app.synced();
    await network.serverDown();
    server.env.MASAR_MAINTENANCE = '1';
    await network.online();
    await app.plans.create('During maintenance');
    await expect(app.screen.text('Under maintenance for 24 hours')).toBeVisible();
    await app.waiting(1);
  });
});
