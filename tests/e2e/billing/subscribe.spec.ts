import { expectSound } from '#tests/support/expect-sound.ts';
import { desktop, expect, phone } from '#tests/support/kit.ts';
import { runSql } from '#tests/support/run-sql.ts';
import { pdf, picture } from '#tests/support/sample-files.ts';
import { test } from '#tests/support/with-mail.ts';

const email = 'sara@example.test';
const password = 'Sara2027!x';

for (const look of [
  { language: 'ar', viewport: phone },
  { language: 'en', viewport: desktop },
]) {
  test.describe(look.language, () => {
    test.use({ ...look, cookiesAccepted: false, expectedErrors: /status of 4(00|15)/ });

    test('a visitor registers, verifies, orders by bank, is approved, and reaches the portal', async ({
      app,
      page,
      mailbox,
      secondDevice,
      t,
    }) => {
      const { account, screen } = app;
      await page.goto('/');
      await screen.button('Got it').click();
      await screen.byRole('link', 'Create an account').first().click();
      await screen.button('Register').click();
      await expect(page.getByRole('alert')).toHaveCount(6);
      await expect(account.field('Full name')).toBeFocused();
      await account
        .field('Country')
        .selectOption({ label: look.language === 'ar' ? 'مصر' : 'Egypt' });
      await account.fill({
        'Full name': '<b>x</b>',
        'E-mail': ' Sara@Example.test',
        Phone: '٠١٠ ١٢٣٤ ٥٦٧٨',
      });
      await page.reload();
      await expect(account.field('Country code')).toHaveValue('+20');
      await account.fill({ Password: password, 'Confirm password': 'other' });
      await expect(page.getByRole('alert')).toHaveText(t('Passwords do not match'));
      await expectSound(page);
      await account.fill({ 'Confirm password': password });
      await account.agree();
      await screen.button('Register').click();

      const mail = await mailbox.next(email);
      expect(mail.subject).toBe(t('Verify your e-mail address'));
      await page.waitForURL('/verify');
      if (look.language === 'en') await page.goto(mail.link);
      else {
        await screen.enter('The six-digit code', mail.code === '000000' ? '000001' : '000000');
        await expect(page.getByRole('alert')).toHaveText(
          t(
            'The code is wrong or has expired. If you have opened the mail’s link, the address is verified: just log in.',
          ),
        );
        await expectSound(page);
        await screen.enter('The six-digit code', mail.code);
      }
      await page.waitForURL('/subscription');

      await page.getByRole('radio', { name: '$245' }).check();
      await expect(screen.button('Subscribe')).toBeDisabled();
      await account.order('Bank transfer');
      await expect(page.getByRole('alert')).toHaveText(
        t('Please upload proof of transfer or of nationality'),
      );
      const [transfer, nationality] = ['Proof of transfer', 'Proof of nationality'].map((name) =>
        screen.byRole('group', name),
      );
      const file = { name: 'receipt.png', mimeType: 'image/png' };
      await account.attach('Choose a file', { ...file, buffer: Buffer.from('<html>') }, transfer);
      await expect(transfer.getByRole('alert')).toContainText(
        t(
          'This file is not a JPG, PNG, WebP or GIF picture, or a PDF. Save it as one of those, or choose a screenshot of it.',
        ),
      );
      await account.attach(
        'Choose a file',
        { ...file, buffer: await picture().png().toBuffer() },
        transfer,
      );
      await account.attach(
        'Choose a file',
        { name: 'id.pdf', mimeType: 'application/pdf', buffer: pdf },
        nationality,
      );
      await expect(nationality).toContainText('id.pdf');
      await expect(transfer).toContainText('receipt.png');
      await expectSound(page);
      await screen.button('Subscribe').click();
      await expect(screen.byRole('heading', 'Your order is pending')).toBeVisible();

      const admin = await secondDevice('admin');
      await admin.page.goto((await mailbox.next('admin@masar.test')).link);
      const order = admin.screen.named('region', email);
      await expect(order.getByRole('heading')).toHaveText('<b>x</b>');
      await expect(order).toContainText('+201012345678');
      await expect(order.locator('img')).toHaveJSProperty('naturalWidth', 60);
      await expectSound(admin.page);
      await admin.screen.button('Approve').click();

      await expect(page.getByRole('heading', { level: 1 })).toHaveText(t('Today'));
      await expect(page).toHaveURL('/portal');
      expect((await mailbox.next(email)).subject).toBe(t('Your subscription is active'));
      await app.readyOffline();
    });
  });
}

test('a customer comes back online, is told of a new price and of a rejection, and pays with no webhook', async ({
  app,
  page,
  server,
  stripe,
  network,
}) => {
  const { account, screen } = app;
  const admin = await server.as('admin');
  await admin.put('/admin/settings', { bankInstructions: { ar: '', en: 'Quote <your name>' } });
  await app.submitLogin('guest');
  await page.waitForURL('/subscription');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await network.offline();
  await page.reload();
  await expect(page.getByText('This needs a connection')).toBeVisible();
  await network.online();
  await expect(screen.byRole('radio', 'Bank transfer')).toBeVisible({ timeout: 5000 });

  await screen.byRole('radio', 'Bank transfer').check();
  await account.attach('Choose a file', {
    name: 'old.pdf',
    mimeType: 'application/pdf',
    buffer: pdf,
  });
  await expect(page.getByText('Quote <your name>')).toBeVisible();
  await expect(page.getByText('old.pdf')).toBeVisible();
  await admin.put('/admin/quotations/1', { duration: 1, price: 150.5, currency: 'USD' });
  await account.order('Bank transfer');
  await expect(page.getByRole('alert')).toContainText('now costs $150.50');
  await expect(page.getByRole('radio', { name: '$150.50' })).toBeChecked();
  expect((await admin.get('/admin/orders')).body).toEqual([]);
  await screen.button('Subscribe').click();
  await expect(screen.byRole('heading', 'Your order is pending')).toBeVisible();
  const [{ id }] = (await admin.get('/admin/orders')).body;
  await admin.put(`/admin/orders/${id}/reject`, { reason: 'No such purchase' });
  await expect(page.getByText('No such purchase')).toBeVisible();
  await screen.byRole('radio', 'Bank transfer').check();
  await expect(screen.button('Choose a file')).toBeVisible();

  await account.order('Bought from the shop');
  await screen.button('Change payment method').click();
  await account.order('Card');
  await page.getByRole('link', { name: 'Back', exact: true }).click();
  // The success page is anyone's to open, and approves nothing.
  await page.goto('/payment/success', { waitUntil: 'commit' });
  const heading = page.getByRole('heading', { name: /^(Thank you|Your order is pending)$/ });
  expect(await heading.textContent()).toBe('Your order is pending');
  stripe.sendsWebhooks = false;
  await screen.button('Complete the payment').click();
  await page.getByRole('button', { name: 'Pay 15050' }).click();
  await expect(screen.text('Your payment is done.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Welcome, Guest' })).toBeVisible();
});

test('in the last ten days a red dot leads to a renewal, which adds to the end date', async ({
  app,
  page,
  server,
  secondDevice,
}) => {
  const end = Date.now() + 10.5 * 86_400_000;
  runSql(
    server,
    `update users set subscription_ends_at = ${end} where email = 'friend@masar.test'`,
  );
  await app.signIn();
  const dot = page.getByRole('banner').getByRole('img', { name: 'Your subscription ends soon' });
  await dot.click();
  const timer = page.getByRole('timer');
  await expect(timer).toContainText('10Days');
  await expect(timer).not.toHaveText(await timer.textContent());
  await app.screen.byRole('link', 'Renew').click();
  await app.account.order('Bought from the shop');

  const admin = await secondDevice('admin');
  await admin.page.goto('/admin/orders');
  await admin.screen.button('Reject').click();
  await admin.screen.dialog.getByRole('textbox').fill('Wrong address');
  await admin.screen.button('Reject', undefined, admin.screen.dialog).click();
  await expect(page.getByText('Wrong address')).toBeVisible();
  await app.account.order('Bought from the shop');
  await admin.screen.button('Approve').click();
  await page.waitForURL('/portal');
  await expect(dot).toBeHidden();
  await page.goto('/settings');
  await expect(timer).toContainText(/^37[56]Days/);
});
