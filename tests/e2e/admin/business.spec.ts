import { readFileSync } from 'node:fs';
import { read, utils } from 'xlsx';
import { expectSound } from '#tests/support/expect-sound.ts';
import { expect, test } from '#tests/support/kit.ts';
import { AdminPage } from '#tests/support/pages/admin.ts';

test('an Admin makes, exports and revokes codes, and reads the overview', async ({
  app,
  page,
  server,
}) => {
  await app.signIn('admin');
  const admin = new AdminPage(app);
  await page.goto('/admin');
  await admin.show('Codes');
  await admin.button('New codes').click();
  await admin.enter('Number of codes', '5000');
  await expect(admin.dialog.getByRole('alert')).toContainText('from 1 to');
  await expectSound(page);
  await admin.enter('Number of codes', '٢٠٠');
  await expect(page.getByText('200 codes')).toBeVisible();
  const download = page.waitForEvent('download');
  await admin.button('Export').click();
  const codes = utils
    .sheet_to_json(read(readFileSync(await (await download).path())).Sheets[1])
    .map(({ Code }) => Code);
  expect(new Set(codes).size).toBe(200);

  const guest = await server.as('guest');
  const redeem = async (code) => (await guest.post('/subscription/redeem', { code })).status;
  expect(await redeem(codes[0])).toBe(200);
  await admin.button('Revoke all').click();
  await admin.button('Revoke', undefined, admin.dialog).click();
  await expect(page.getByText('Uses so far: 1. Codes that can still be used: 0.')).toBeVisible();
  await expectSound(page);
  expect(await redeem(codes[1])).toBe(410);

  await guest.post('/subscription/order', { quotationId: '1', paymentMethod: 'purchase' });
  await admin.show('Overview');
  await expect(page.getByRole('definition').first()).toHaveText('6');
  await admin.byRole('link', 'Orders to decide').click();
  await admin.button('Approve').click();
  await admin.text('No orders here').waitFor();
  await admin.show('Overview');
  const revenue = admin.named('figure', 'Revenue in USD');
  await revenue.scrollIntoViewIfNeeded();
  await expect(revenue.locator('canvas')).toBeVisible();
  await admin.button('Show as a table', undefined, revenue).click();
  await expect(revenue.getByRole('row').nth(1).getByRole('cell')).toHaveText([
    '$145',
    '$0',
    '$145',
  ]);
});

test('a formatted text is listed by name, and edited as it will look', async ({
  app,
  page,
  server,
}) => {
  const api = await server.as('admin');
  const stored = async () => (await api.get('/description/gates')).body.content;
  await app.signIn('admin');
  const admin = new AdminPage(app);
  await page.goto('/admin');
  await admin.showKind('Introductions of screens');
  await admin.byRole('link', 'Gate', undefined, page.getByRole('main')).click();
  const text = admin.field('Full text', 'English');
  const tool = (name) => admin.button(name, undefined, text.locator('..'));
  await expect(text.locator('p').first()).toBeVisible();
  await expect(text).not.toContainText('<');
  await text.click();
  await expect(admin.button('Discard the changes')).toBeHidden();

  await text.fill('Title');
  await tool('Make a heading').click();
  await page.keyboard.press('End');
  await page.keyboard.type('\nWrite to <help>, ');
  await tool('Make bold').click();
  await page.keyboard.type('now');
  await page.keyboard.press('Control+b');
  await page.keyboard.type('!\none');
  await tool('Make a list').click();
  await page.keyboard.type('\ntwo');
  await page.keyboard.press('Shift+Home');
  await tool('Make a link').click();
  await admin.enter('Web address', 'https://two.test/');
  await expect(text.getByRole('link')).toHaveText('two');
  await page.keyboard.press('Tab');
  await expect(text).not.toBeFocused();
  await page.reload();
  await expect(text.getByRole('listitem')).toHaveText(['one', 'two']);
  await admin.button('Save').click();
  await page.waitForURL('/admin/catalogue/description');
  expect(await stored()).toBe(
    '<h3>Title</h3><p>Write to &lt;help&gt;, <strong>now</strong>!</p><ul><li>one</li><li><a href="https://two.test/">two</a></li></ul>',
  );
});

test('`/` gives way to login in an installed app, and where the first page is deleted', async ({
  app,
  page,
  server,
}) => {
  const installed = await app.newTab('/login');
  await installed.page.addInitScript(() => (navigator.standalone = true));
  await installed.page.goto('/');
  await installed.page.waitForURL('/login');
  await page.goto('/?lang=ar');
  await expect(page).toHaveTitle('خطة لحياتك، وسكينة ليومك · مسار');
  await (await server.as('admin')).delete('/admin/catalogue/firstPage/first-page');
  await page.reload();
  await page.waitForURL('/login');
});
