import { expect, phone, test } from '#tests/support/kit.ts';

/** As it travels, compressed. */
async function sizeOf(server, path) {
  const { headers, status, body } = await server.fetch(path, {
    headers: { 'accept-encoding': 'br' },
  });
  await body.cancel();
  expect(status, path).toBe(200);
  return Number(headers.get('content-length'));
}

async function totalOf(server, paths) {
  const sizes = await Promise.all(paths.map((path) => sizeOf(server, path)));
  return sizes.reduce((sum, size) => sum + size);
}

test.describe('a first visit', () => {
  // The worker's own download begins once the screen is up, and has its own budget.
  test.use({ serviceWorkers: 'block', language: 'ar' });

  for (const [name, path, mark] of [
    ['the first page', '/', 'main li strong'],
    ['the login screen', '/login', 'form [type=password]'],
  ]) {
    test(`takes at most 330 kB to show ${name}, fonts, pictures and headers included`, async ({
      page,
    }) => {
      await page.setViewportSize(phone);
      await page.goto(path);
      await page.locator(mark).first().waitFor();
      const sizes = await page.evaluate(async () => {
        await document.fonts.ready;
        // With those that a browser would put off until they are scrolled to.
        await Promise.all(
          [...document.images].map((image) => Object.assign(image, { loading: 'eager' }).decode()),
        );
        return performance.getEntries().flatMap(({ transferSize }) => transferSize ?? []);
      });
      const total = sizes.reduce((sum, size) => sum + size);
      console.log(`First visit to ${name}: ${total} bytes in ${sizes.length} requests`);
      expect(total).toBeGreaterThan(100_000);
      expect(total).toBeLessThanOrEqual(330_000);
    });
  }
});

test('all that the worker precaches is at most 1.5 MB, compressed', async ({ page, server }) => {
  await page.goto('/login');
  const paths = await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const name = (await caches.keys()).find((one) => one.includes('precache'));
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  });
  const total = await totalOf(server, ['/worker.js', ...paths]);
  console.log(`Precache: ${total} bytes in ${paths.length + 1} files`);
  expect(paths).toContain('/index.html');
  expect(total).toBeLessThanOrEqual(1_500_000);
});

test('the cut font draws Arabic, Persian and Urdu by itself, in both weights', async ({ page }) => {
  await page.goto('/login');
  const heading = page.getByRole('heading', { level: 1 });
  const devtools = await page.context().newCDPSession(page);
  async function fontsOf(text, fontWeight) {
    await heading.evaluate(
      async (element, [textContent, fontWeight]) => {
        Object.assign(element, { textContent }).style.fontWeight = fontWeight;
        await document.fonts.load(getComputedStyle(element).font, textContent);
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      },
      [text, fontWeight],
    );
    const { root } = await devtools.send('DOM.getDocument');
    const node = await devtools.send('DOM.querySelector', { nodeId: root.nodeId, selector: 'h1' });
    const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', node);
    return [...new Set(fonts.map(({ isCustomFont }) => (isCustomFont ? 'own' : 'system')))];
  }
  await devtools.send('DOM.enable');
  await devtools.send('CSS.enable');
  for (const weight of ['400', '600']) {
    expect(await fontsOf('لِأَنَّ ﴿١٢﴾ ﷺ پژوهش گچ ۴۵۶ ٹھیک ہے بڑا ڈاکٹر میں', weight)).toEqual(['own']);
  }
  expect(await fontsOf('Жук', '400')).toEqual(['system']);
});
