import { both, mp3 } from '#tests/support/admin-calls.ts';
import { expectSound } from '#tests/support/expect-sound.ts';
import { expect, test } from '#tests/support/kit.ts';
import { AdminPage } from '#tests/support/pages/admin.ts';
import { pdf, picture } from '#tests/support/sample-files.ts';

test.use({ expectedErrors: /status of 415/ });

test('an Admin uploads an MP3 as a new wave, and a subscriber plays it offline', async ({
  app,
  page,
  network,
  secondDevice,
}) => {
  await app.signIn();
  await app.readyOffline();
  const desk = await secondDevice('admin');
  const admin = new AdminPage(desk);
  await desk.page.goto('/admin');

  await test.step('the form names what is missing, and keeps its draft', async () => {
    await admin.showKind('Waves');
    await admin.byRole('link', 'Add').click();
    await admin.button('Save').click();
    await expect(admin.field('Name', 'Arabic')).toBeFocused();
    await admin.write('Name', 'فجر', 'Dawn');
    await admin.write('Name', 'كامل', 'Dawn, whole', admin.byRole('group', 'Recordings'));
    await admin.byRole('combobox', 'Category').selectOption('alpha');
    await admin.uploaded(
      await admin.upload('Picture', 'dawn.png', await picture().png().toBuffer()),
    );
    await desk.page.reload();
    await expect(admin.field('Name', 'English')).toHaveValue('Dawn');
  });

  await test.step('a false MP3 is refused; a true one shows progress and gives its length', async () => {
    const field = await admin.upload('Version without music', 'dawn.mp3', pdf);
    await expect(field.getByRole('alert')).toContainText('This file is not an MP3');
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await desk.page.route('**/admin/files/**', (route) => held.then(() => route.continue()));
    await admin.upload('Version without music', 'dawn.mp3', await mp3(42));
    await expect(field.getByRole('progressbar')).toBeVisible();
    await admin.field('Benefits', 'Arabic').fill('هدوء');
    await admin.field('Benefits', 'English').fill('Typed meanwhile');
    await admin.byRole('link', 'Log').click();
    await admin.button('Stay').click();
    release();
    await admin.uploaded(field);
    await expect(admin.byRole('textbox', 'Length in seconds, read from the file')).toHaveValue(
      '42',
    );
    await admin.button('Save').click();
    await expect(admin.named('listitem', 'Dawn')).toBeVisible();
  });

  await test.step('the subscriber’s open app has it at its next sync', async () => {
    await app.plans.create('Any change');
    await app.synced();
    await app.listen.show('Waves');
    await page.getByRole('link', { name: 'Dawn' }).click();
    await expect(page.getByText('Typed meanwhile')).toBeVisible();
    await app.listen.press('Download {name}', 'Dawn, whole · pure tone');
    await app.screen.button('Download', undefined, app.screen.dialog).click();
    await expect(app.screen.button('Remove download')).toBeVisible();
  });

  await desk.page.close();
  await network.offline();
  await network.serverDown();
  await page.reload();
  await app.listen.play('Dawn, whole · pure tone');
  await app.player.sounds('Dawn, whole');
});

test('an Admin looks after a customer, prices, feedback, the catalogue and the brand', async ({
  app,
  page,
  server,
}) => {
  const guest = await server.as('guest');
  await guest.post('/feedback/send', { section: 'Plans', message: 'More colours, please' });
  await app.signIn('admin');
  const admin = new AdminPage(app);
  await page.goto('/admin');

  await admin.show('Feedback');
  await expect(page.getByText('More colours, please')).toBeVisible();
  await admin.button('Mark as done').click();
  await expect(admin.text('No messages here')).toBeVisible();

  await admin.show('Customers');
  await page.getByRole('searchbox').fill('GUEST');
  await expect(page.getByRole('link', { name: /@masar/ })).toHaveCount(1);
  await page.getByRole('link', { name: /@masar/ }).click();
  await admin.button('Give a subscription').click();
  await expectSound(page);
  await admin.button('Extend').click();
  await expect(admin.text('Subscribed')).toBeVisible();
  expect((await guest.get('/plan')).status).toBe(200);
  await page.getByRole('button', { name: /^Log out ./ }).click();
  await expect(admin.text('No device is logged in.')).toBeVisible();

  await admin.show('Prices');
  await admin.button('Add').click();
  await admin.byRole('textbox', 'Length in years').fill('5');
  await admin.enter('Price', '٤٩٩');
  await expect(page.getByText('$499')).toBeVisible();

  await admin.showKind('Wave categories');
  const rows = admin.byRole('list', 'Wave categories').getByRole('listitem');
  await admin.choose('Sleep · Delta', 'Move down');
  await admin.choose('Sleep · Delta', 'Delete');
  await expect(admin.dialog).toContainText('It holds 3 items.');
  await expectSound(page);
  await admin.dialog.getByRole('combobox').selectOption('theta');
  await admin.button('Move and delete').click();
  await expect(rows).toHaveCount(4);
  await admin.button('Restore').click();
  await expect(rows.nth(1)).toContainText('Sleep · Delta');

  await admin.show('Site settings');
  await admin.byRole('textbox', 'Brand name in English').fill('Noor');
  await admin.uploaded(await admin.upload('Logo', 'logo.png', await picture().png().toBuffer()));
  await admin.button('Save').click();
  await expect(page).toHaveTitle('Site settings · Noor');
  await page.goto('/admin/log');
  const home = page.getByRole('banner').getByRole('link', { name: 'Noor' });
  await expect(home.locator('img')).toHaveJSProperty('naturalWidth', 512);
  await expect(page.getByRole('main').getByRole('strong')).toHaveText([
    'Changed the settings',
    'Uploaded a file',
    'Restored to the catalogue',
    'Deleted from the catalogue',
    'Reordered the catalogue',
    'Added a quotation',
    'Logged a customer’s devices out',
    'Extended a subscription',
    'Marked feedback as done',
  ]);
  const cdp = await page.context().newCDPSession(page);
  expect(JSON.parse((await cdp.send('Page.getAppManifest')).data).name).toBe('مسار Noor');
});

test.describe('in Riyadh', () => {
  test.use({ timezoneId: 'Asia/Riyadh' });

  test('an Admin chooses between her edit and another’s, and sees the end date that a customer does', async ({
    app,
    page,
    server,
  }) => {
    const other = await server.as('admin');
    await other.put(`/admin/customers/${other.id}/subscription`, { lastDay: '2098-03-31' });
    await app.signIn('admin');
    const admin = new AdminPage(app);
    for (const path of ['/settings', `/admin/customers/${other.id}`]) {
      await page.goto(path);
      await expect(page.getByText('31-03-2098')).toBeVisible();
    }

    await page.goto('/admin/catalogue/terms/item/terms');
    const words = 'Write to <help@example.test>';
    await admin.field('Full text', 'English').fill(words);
    await other.put('/admin/catalogue/terms/terms', { version: '7', html: both('Theirs') });
    // If the page's own first reading came late, it shows the clash already and the button is off.
    const trySaving = () => admin.button('Save').click({ force: true });
    await trySaving();
    await expect(page.getByRole('alert')).toContainText('Theirs');
    await expectSound(page);
    await admin.button('Keep my version').click();
    await admin.button('Save').click();
    await page.waitForURL('/admin/catalogue/terms');
    await page.goto('/content/t&c');
    await expect(page.getByText(words)).toBeVisible();
    await expect(page.getByText('Version 7')).toBeVisible();

    await page.goto('/admin/settings');
    await admin.byRole('textbox', 'Shop link').fill('https://mine.test/');
    await admin.byRole('textbox', 'Bank instructions in English').fill('Quote <your name>');
    await other.put('/admin/settings', {
      shopUrl: 'https://theirs.test/',
      supportUrl: 'https://help.test/',
    });
    await trySaving();
    await admin.button('Use their version').click();
    await admin.button('Save').click();
    await expect(admin.text('Saved')).toBeVisible();
    expect((await other.get('/settings')).body).toMatchObject({
      shopUrl: 'https://theirs.test/',
      supportUrl: 'https://help.test/',
      bankInstructions: { en: '<p>Quote &lt;your name&gt;</p>' },
    });
  });
});
