import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { DAY_MS } from '#domain/limits.ts';
import { expectSound } from '#tests/support/expect-sound.ts';
import { expect, phone } from '#tests/support/kit.ts';
import { test } from '#tests/support/with-mail.ts';

const email = 'sara@example.test';
const password = 'Sara2027!x';

test.use({ language: 'ar', viewport: phone, expectedErrors: /status of 404/ });

test('a visitor goes from the first page through a trial, a discount and a card to a renewal mail', async ({
  app,
  page,
  server,
  mailbox,
  stripe,
  t,
}) => {
  const { account, screen } = app;
  const admin = await server.as('admin');
  await admin.put('/admin/settings', {
    trialDays: 7,
    proofReason: { ar: 'سعر خاص بمواطني الخليج.', en: '' },
  });
  const { code } = (await admin.post('/admin/codes', { percent: 20, uses: 1 })).body;
  async function travelTo(time) {
    await page.goto('about:blank');
    await server.restartAt(time);
    await page.clock.setSystemTime(time);
  }
  // The trial lies in the past, since Stripe's library refuses a webhook that its clock finds old.
  await travelTo(Date.now() - 8 * DAY_MS);

  await test.step('she reads, listens and registers', async () => {
    await page.goto('/');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('خطة لحياتك، وسكينة ليومك');
    await expect(page.locator('main img').first()).toHaveJSProperty('naturalWidth', 480);
    await expect(page.getByText('سعر خاص بمواطني الخليج.')).toBeVisible();
    await screen.named('button', 'الاستماع إلى المطر').click();
    await page.waitForFunction(() => document.querySelector('audio').currentTime > 0);
    await screen.named('link', 'تجربة مجانية لمدة 7 أيام').first().click();
    await account.field('Country').selectOption({ label: 'مصر' });
    await account.fill({
      'Full name': 'سارة',
      'E-mail': email,
      Phone: '01012345678',
      Password: password,
      'Confirm password': password,
    });
    await account.agree();
    await screen.button('Register').click();
    await screen.enter('The six-digit code', (await mailbox.next(email)).code);
  });

  await test.step('she tries it, and afterwards can export her work', async () => {
    await screen.button('Start the free trial').click();
    await page.waitForURL('/portal');
    await expect(screen.byRole('link', 'Subscribe')).toBeVisible();
    await app.plans.create('خطة التجربة');
    await app.synced();
    await travelTo(Date.now() - 1.5 * DAY_MS);
    expect((await mailbox.next(email)).subject).toBe(t('Your free trial ends within a day'));
    await travelTo(Date.now());
    await page.goto('/');
    await screen.byRole('heading', 'Your free trial has ended').waitFor();
    await screen.byRole('link', 'Export or delete your data').click();
    const download = page.waitForEvent('download');
    await screen.button('Export everything').click();
    const files = unzipSync(readFileSync(await (await download).path()));
    expect(strFromU8(files['masar.json'])).toContain('خطة التجربة');
    await page.goBack();
  });

  await test.step('a code lowers the price that she sees and pays', async () => {
    await screen.byRole('radio', 'Card').check();
    await screen.button('Use a code').click();
    await screen.enter('Gift or discount code', 'WRONG');
    await expect(screen.dialog.getByRole('alert')).toHaveText(
      t('There is no such code. Check it, and try again.'),
    );
    await screen.enter('Gift or discount code', code.toLowerCase().replaceAll('-', ' '));
    await expect(page.getByRole('radio', { name: /\$116.*\$145/ })).toBeChecked();
    await expectSound(page);
    await account.order('Card');
    await page.getByRole('button', { name: 'Pay 11600' }).click();
    await page.waitForURL('/portal');
    expect((await mailbox.next(email)).text).toContain(`${t('Amount paid')}: $116 USD`);
    await app.plans.show();
    await expect(app.plans.link('خطة التجربة')).toBeVisible();
  });

  await test.step('a year on, two mails lead her to renew at the full price', async () => {
    const [{ endDate }] = (await (await server.as('admin')).get('/admin/customers?search=sara'))
      .body;
    const end = Date.parse(endDate);
    await travelTo(end - 9.9 * DAY_MS);
    expect((await mailbox.next(email)).subject).toBe(t('Your subscription ends soon'));
    await travelTo(end - 5 * DAY_MS);
    await travelTo(end - 0.9 * DAY_MS);
    const last = await mailbox.next(email);
    expect(last.subject).toBe(t('Your subscription ends within a day'));
    await page.goto(last.link);
    await screen.byRole('heading', 'Renew your subscription').waitFor();
    await account.order('Card');
    await expect(page.getByRole('button', { name: 'Pay 14500' })).toBeVisible();
    expect(stripe.sessions).toHaveLength(2);
  });
});
