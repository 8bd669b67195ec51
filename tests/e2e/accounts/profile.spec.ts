import { expect } from '#tests/support/kit.ts';
import { picture } from '#tests/support/sample-files.ts';
import { DEMO_PASSWORD } from '#tests/support/server-process.ts';
import { test } from '#tests/support/with-mail.ts';

test.use({ expectedErrors: /status of 400/ });

test('the profile changes a picture, details, an address and a password, and signs a device out', async ({
  app,
  page,
  mailbox,
  network,
  secondDevice,
}) => {
  const { account, screen } = app;
  await app.signIn();
  await app.readyOffline();
  await screen.byRole('link', 'Settings').click();
  const buffer = await picture(900, 600).jpeg().toBuffer();
  await account.attach('Change picture', { name: 'me.jpg', mimeType: 'image/jpeg', buffer });
  await expect(page.getByRole('main').locator('img')).toHaveJSProperty('naturalWidth', 512);
  await screen.button('Remove picture').click();
  await expect(page.getByRole('main').locator('img')).toBeHidden();
  await screen.button('Undo').click();
  await expect(page.getByRole('main').locator('img')).toHaveJSProperty('naturalWidth', 512);

  const details = screen.byRole('region', 'Personal details');
  await screen.button('Edit').click();
  await account.fill({ 'Full name': 'Discarded' });
  await account.field('Country').selectOption({ label: 'Egypt' });
  await expect(account.field('Country code')).toHaveValue('+20');
  await screen.button('Cancel').click();
  await screen.button('Edit').click();
  await expect(account.field('Full name')).toHaveValue('Friend');
  await account.fill({ 'Full name': 'Huda', 'E-mail': 'huda@example.test', Phone: '055 000 1111' });
  await screen.button('Save').click();
  await expect(details.getByRole('alert')).toHaveText('Your current password is required');
  await network.offline();
  await account.fill({ 'Your password, to confirm': DEMO_PASSWORD });
  await screen.button('Save').click();
  await expect(details.getByRole('alert')).toContainText('This needs a connection');
  await network.online();
  await page.reload();
  await account.fill({ 'Your password, to confirm': DEMO_PASSWORD });
  await screen.button('Save').click();
  await expect(details.getByRole('definition')).toHaveText([
    'Huda',
    'friend@masar.test',
    '+966550001111',
    'Saudi Arabia',
  ]);
  await mailbox.next('huda@example.test');
  await screen.button('Send the mail again').click();
  await screen.enter('The six-digit code', (await mailbox.next('huda@example.test')).code);
  await expect(details.getByRole('definition').nth(1)).toHaveText('huda@example.test');

  await account.fill({
    'Current password': DEMO_PASSWORD,
    'New password': 'weak',
    'Confirm password': 'weak',
  });
  await expect(screen.button('Update password')).toBeDisabled();
  await account.fill({ 'New password': 'Better22#', 'Confirm password': 'Better22#' });
  await screen.button('Update password').click();
  await expect(account.field('New password')).toHaveValue('');

  const laptop = await secondDevice(null);
  await laptop.submitLogin('huda@example.test', 'Better22#');
  await laptop.synced();
  await screen.byRole('region', 'Your devices').getByRole('button').click();
  await expect(laptop.page.getByText('This device was logged out.')).toBeVisible();
});

test.describe('with one device allowed', () => {
  test.use({ settings: { MASAR_MAX_DEVICES: '1' } });

  test('a forgotten password is reset by a link that works once, and login can sign one device out', async ({
    app,
    page,
    mailbox,
    server,
  }) => {
    const { account, screen } = app;
    const choose = async () => {
      await account.fill({ 'New password': 'Better22#', 'Confirm password': 'Better22#' });
      await screen.button('Save the password').click();
    };
    await page.goto('/login');
    await screen.byRole('link', 'Forgot your password?').click();
    await page.waitForURL('/forget');
    await screen.button('Send me a link').waitFor();
    await screen.enter('E-mail', 'FRIEND@masar.test');
    await expect(page.getByRole('status')).toContainText('Check your e-mail.');
    const { link } = await mailbox.next('friend@masar.test');
    await page.goto(link);
    await expect(page).toHaveURL('/forget/reset');
    await page.reload();
    await choose();
    await page.waitForURL('/login');
    await page.goto(link);
    await expect(page.getByRole('alert')).toHaveText('Invalid or expired token');

    const body = JSON.stringify({ email: 'friend@masar.test', password: 'Better22#' });
    await server.fetch('/api/auth/login', {
      method: 'POST',
      body,
      headers: { 'user-agent': 'iPhone Safari' },
    });
    await app.submitLogin('friend', 'Better22#');
    await screen.button('Log out {name}', { name: 'iPhone · Safari' }).click();
    await page.waitForURL('/portal');
  });
});
