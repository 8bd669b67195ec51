import { expect, test } from '#tests/support/kit.ts';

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

  test('takes at most 330 kB to show the login screen, fonts and headers included', async ({
    page,
  }) => {
    await page.goto('/');
    await page.locator('form [type=password]').waitFor();
    const sizes = await page.evaluate(async () => {
      await document.fonts.ready;
      return performance.getEntries().flatMap(({ transferSize }) => transferSize ?? []);
    });
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`First visit: ${total} bytes in ${sizes.length} requests`);
    expect(total).toBeGreaterThan(100_000);
    expect(total).toBeLessThanOrEqual(330_000);
  });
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
