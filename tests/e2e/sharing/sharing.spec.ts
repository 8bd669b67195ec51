import { expectSound } from '#tests/support/expect-sound.ts';
import { desktop, expect, phone, test } from '#tests/support/kit.ts';
import { SharesPage } from '#tests/support/pages/shares.ts';
import { runSql } from '#tests/support/run-sql.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';

const [FRIEND, MEMBER, GUEST] = ['friend', 'member', 'guest'].map((name) => `${name}@masar.test`);

const says = (device, message, values?) =>
  expect(device.screen.text(message, values)).toBeVisible();

/** Makes the sample plan in this demo account, and opens it in `app`. */
async function openSample(app, server, who) {
  const api = await server.as(who);
  const sample = await addSamplePlan(api);
  await app.signIn(who);
  await app.plans.open('Year');
  return { api, sample, shares: new SharesPage(app) };
}

test.describe('in English, on a desktop', () => {
  test.use({ viewport: desktop, expectedErrors: /status of 404/ });

  test('two people edit one plan, until a revocation finds one of them offline', async ({
    app,
    server,
    secondDevice,
  }) => {
    const { api, sample, shares } = await openSample(app, server, 'member');
    const friend = await secondDevice();
    await friend.readyOffline();
    const plansLink = friend.screen.byRole(
      'link',
      'Plans',
      undefined,
      friend.screen.byRole('navigation', 'Main'),
    );

    await shares.open();
    await shares.send(FRIEND, 'Can edit');
    await says(app, 'Successfully shared with {email}', { email: FRIEND });
    await expect(shares.recipient(FRIEND)).toContainText('now');
    await expectSound(app.page);
    await shares.close();
    await expect(plansLink).toHaveAccessibleDescription('1 new shared item');
    await friend.plans.open('Year');
    await expect(plansLink).toHaveAccessibleDescription('');
    await expect(friend.page.getByRole('main')).toContainText(`Shared by Member${MEMBER}`);
    await new SharesPage(friend).open();
    await expect(friend.screen.dialog).toContainText('Can edit');
    await expect(friend.screen.dialog.getByRole('textbox')).toHaveCount(0);
    await expectSound(friend.page);
    await new SharesPage(friend).close();

    await friend.plan.checkbox('Buy shoes').check();
    await expect(app.plan.checkbox('Buy shoes')).toBeChecked();
    await app.plan.addAction('Run', 'Find a track');
    await expect(friend.plan.action('Find a track')).toBeVisible();

    await friend.setOffline(true);
    await friend.plan.rename('Run', 'Swim');
    await app.plan.rename('Run', 'Walk');
    await app.synced();
    await friend.setOffline(false);
    await expect(app.plan.conflict('Name')).toContainText(
      /Swim.*Friend.*Walk.*You, on this device/,
    );
    await expect(friend.plan.conflict('Name')).toContainText(
      /Swim.*You, on this device.*Walk.*Member/,
    );
    await friend.screen.button('Keep the current one').click();
    await expect(app.plan.conflict('Name')).toBeHidden();

    await friend.setOffline(true);
    await friend.page.reload();
    await friend.plan.addAction('Swim', 'Book a lane');
    await friend.waiting(1);
    await shares.open();
    await app.screen.button('Stop sharing with {email}', { email: FRIEND }).click();
    await says(app, 'Not shared with anyone yet.');
    await friend.setOffline(false);
    await friend.page.reload();
    await says(friend, 'This is not here');
    await friend.sync.show();
    const issue = friend.sync.issue('Year');
    await expect(issue).toContainText('Its owner deleted it, or stopped sharing it with you.');
    await expect(issue).toContainText('Book a lane');
    await expect(friend.screen.button('Retry')).toBeHidden();
    await expectSound(friend.page);
    await friend.sync.resolve('Year', 'Keep as my own copy');
    await friend.plans.open('Year');
    await expect(friend.plan.action('Book a lane')).toBeVisible();
    await friend.synced();
    const { actions } = (await api.get(sample.plan)).body.aspects[0].goals[0];
    expect(namesOf(actions)).toEqual(['Buy shoes', 'Find a track']);
  });

  test('the dialog checks addresses, names each result, and keeps its draft offline', async ({
    app,
    server,
    page,
  }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    const { shares } = await openSample(app, server, 'friend');
    const { dialog } = app.screen;
    await shares.open();
    await expect(dialog.locator('[type=submit]')).toBeDisabled();
    await expect(app.screen.byRole('checkbox', 'Share with all active customers')).toBeHidden();
    for (const [typed, refusal] of [
      ['member@masar', 'This is not a valid e-mail address.'],
      [FRIEND, 'That is your own address.'],
    ]) {
      await shares.add(typed);
      await expect(shares.field).toHaveAccessibleDescription(refusal);
    }
    await shares.add('nobody@masar.test');
    await shares.add('Nobody@masar.test');
    await expect(shares.field).toHaveAccessibleDescription('This address is already added.');
    await shares.field.press('Enter');
    await says(app, 'Email not found');
    await expect(dialog).toBeHidden();

    await shares.open();
    await shares.send(MEMBER);
    await expect(shares.recipient(MEMBER)).toBeVisible();
    await shares.send(MEMBER);
    await says(app, '{email} already has access', { email: MEMBER });
    await shares.send(`${MEMBER}, ${GUEST}; nobody@masar.test`);
    await expect(app.screen.byRole('dialog', 'Sharing results').getByRole('list')).toHaveText([
      GUEST,
      MEMBER,
      'nobody@masar.test',
    ]);
    await expectSound(app.page);
    await app.screen.button('button|Done').click();
    await shares.send(`${MEMBER} ${GUEST}`);
    await says(app, 'Already shared with all');

    await app.setOffline(true);
    await shares.send('admin@masar.test');
    await expect(page.locator('[data-tone=error]')).toContainText('This needs a connection.');
    await shares.close();
    await shares.open();
    await expect(app.screen.byRole('list', 'People to share with')).toHaveText('admin@masar.test');
    await expect(shares.recipient(GUEST)).toBeVisible();
    await expectSound(app.page);
    await app.setOffline(false);

    await app.screen.button('Stop sharing with everyone').click();
    await app.screen.button('Stop sharing').click();
    await says(app, 'Saved');
    await shares.send(MEMBER);
    await says(app, 'Successfully shared with all');
  });
});

test.describe('in Arabic, on a phone', () => {
  test.use({ language: 'ar', viewport: phone });

  test('an Admin shares with all and sends a copy, and a customer accepts, is lowered, and leaves', async ({
    app,
    server,
    secondDevice,
    t,
  }) => {
    const { shares } = await openSample(app, server, 'admin');
    const friend = await secondDevice();
    const hers = new SharesPage(friend);
    const main = friend.page.getByRole('main');
    await friend.plans.show();

    await shares.open();
    await shares.send(MEMBER, 'Can edit');
    await expect(shares.recipient(MEMBER)).toBeVisible();
    await app.screen.byRole('checkbox', 'Share with all active customers').check();
    await expect(shares.field).toBeDisabled();
    await app.screen.byRole('radio', 'Can edit').check();
    await app.screen.button('Share', undefined, app.screen.dialog).click();
    await expect(
      app.screen.byRole('dialog', 'Sharing results').getByRole('heading', { level: 3 }),
    ).toHaveText([`${t('Newly shared')}: 4`, `${t('Already shared')}: 1`]);
    await expectSound(app.page);
    await app.screen.button('button|Done').click();
    await expect(app.screen.dialog).toContainText('100.00');
    await expect(main).toContainText(t('Masar'));
    await expect(main).not.toContainText('Admin');

    // No kind here needs approval, so this share is made to.
    runSql(
      server,
      `update shares set approval = 'NEEDS_APPROVAL' where user_id = (select id from users where email = '${FRIEND}')`,
    );
    await friend.page.reload();
    await expect(hers.offer('Year')).toBeVisible();
    await expect(friend.plans.link('Year')).toBeHidden();
    await hers.answer('Year', 'Accept');
    await expect(shares.recipient(FRIEND)).toContainText(t('Accepted'));

    await friend.plans.open('Year');
    await friend.setOffline(true);
    await friend.plan.rename('Run', 'Walk');
    await shares.recipient(FRIEND).getByRole('combobox').selectOption('read');
    await says(app, 'Saved');
    await expectSound(app.page);
    await friend.setOffline(false);
    await expect(friend.plan.checkbox('Buy shoes')).toBeDisabled();
    await expect(friend.plan.goal('Run')).toBeVisible();
    await expectSound(friend.page);
    await friend.sync.show();
    await says(friend, 'Its owner now lets you view it, but not edit it.');
    // Scrolled to its end, so that the bottom bar half covers no control.
    await friend.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expectSound(friend.page);

    await friend.plans.show();
    await friend.screen.choose('Year', 'Remove from my list');
    await friend.screen.button('Remove').click();
    await expect(friend.plans.link('Year')).toBeHidden();
    await expect(shares.recipient(FRIEND)).toContainText(t('Declined or withdrawn'));
    await expect(app.screen.dialog).toContainText('80.00');

    await shares.send(FRIEND, 'Send each a copy');
    await expect(shares.recipient(FRIEND, 'Copies sent')).toContainText(t('Awaiting acceptance'));
    await expectSound(app.page);
    await expect(hers.offer('Year')).toBeVisible();
    await expectSound(friend.page);
    await hers.answer('Year', 'Accept');
    await expect(shares.recipient(FRIEND, 'Copies sent')).toContainText(t('Accepted'));
    await expect(hers.offer('Year')).toBeHidden();
    await friend.plans.open('Year');
    await expect(friend.plan.checkbox('Buy shoes')).toBeEnabled();
    await expect(main).not.toContainText('admin@masar.test');
  });
});
