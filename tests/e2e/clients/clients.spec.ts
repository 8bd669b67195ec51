import { addDays, localDate } from '#domain/calendar-date.ts';
import { expectSound } from '#tests/support/expect-sound.ts';
import { expect, phone } from '#tests/support/kit.ts';
import { ClientsPage } from '#tests/support/pages/clients.ts';
import { HealingPage } from '#tests/support/pages/healing.ts';
import { SharesPage } from '#tests/support/pages/shares.ts';
import { runSql } from '#tests/support/run-sql.ts';
import { test } from '#tests/support/with-mail.ts';
import { restClient } from '#tests/support/rest-client.ts';

const actions = [
  { name: 'Clear the bedroom', endDate: '2020-01-01' },
  { name: 'Fix a waking time', endDate: '2020-01-03' },
  { name: 'Write what changed', endDate: '2020-01-28' },
  { name: 'Breathe', startDate: '2020-01-01', repeat: 'FREQ=DAILY' },
  { name: 'Walk', startDate: '2020-01-01', repeat: 'FREQ=DAILY' },
];
const programme = {
  name: 'Sleep',
  aspects: [{ name: 'Rest', goals: [{ name: 'Evenings', actions }] }],
};
const SARA = 'sara@example.test';

test('a programme goes to two clients, one invited, who tick and comment offline, and the roster shows it', async ({
  app,
  page,
  server,
  mailbox,
  secondDevice,
  t,
}) => {
  test.setTimeout(240_000);
  const today = localDate(Date.now());
  const api = await server.as();
  const { id: planId } = (await api.post('/plan', programme)).body;
  await api.put(`/plan/${planId}/archive`, { archived: true });
  const desk = new ClientsPage(app);
  await app.signIn();
  await app.synced();
  await expect(desk.tab).toHaveCount(0);
  await desk.show();
  await desk.add('Huda', 'member@masar.test');
  await desk.add('Sara', SARA);
  await desk.button('Give a programme').click();
  await desk.byRole('checkbox', 'All of these').check();
  await page.getByLabel(t('Start date for {name}', { name: 'Huda' })).fill(addDays(today, -5));
  await expectSound(page);
  await desk.button('Send copies').click();
  await expect(desk.byRole('list', 'Copies sent')).toHaveText('member@masar.test');
  await expect(desk.byRole('list', 'Invited')).toHaveText(SARA);
  await desk.button('Done').click();
  await expect(desk.cells('Sara').first()).toContainText('Invited');

  expect(new URL((await mailbox.next(SARA)).link).pathname).toBe('/register');
  const visitor = restClient(server.fetch);
  const details = { name: 'Sara', phone: '+966501234567', countryId: 682, password: 'Sara1234!' };
  await visitor.post('/auth/register', { ...details, email: SARA });
  await visitor.post('/auth/verify', { email: SARA, code: (await mailbox.next(SARA)).code });
  runSql(server, `update users set subscription_ends_at = 9000000000000 where email = '${SARA}'`);

  async function workOffline(login, ticks, text) {
    const device = await secondDevice(null);
    await device.submitLogin(...login);
    await device.page.waitForURL('/portal');
    const talk = new ClientsPage(device);
    await device.readyOffline();
    await device.plans.show();
    await expect(
      talk.byRole('checkbox', 'Let {name} follow my progress', { name: 'Friend' }),
    ).toBeChecked();
    await new SharesPage(device).answer('Sleep', 'Accept');
    await device.plans.link('Sleep').waitFor();
    await device.setOffline(true);
    await device.plans.link('Sleep').click();
    await expect(device.page.getByText('Friend follows this plan.')).toBeVisible();
    for (const name of ticks) await device.page.getByRole('checkbox', { name }).check();
    await talk.choose(ticks[0], 'Comments');
    await talk.comment(text);
    await device.waiting(ticks.length + 1);
    await device.page.reload();
    await device.waiting(ticks.length + 1);
    await device.setOffline(false);
    await device.synced();
    return device;
  }
  const huda = await workOffline(['member'], ['Breathe'], 'Hard <b>week</b>');
  const sara = await workOffline(
    [SARA, details.password],
    ['Clear the bedroom', 'Breathe', 'Walk'],
    'Going well',
  );

  // Huda began five days ago, so two actions are past their ends. Habits count from her acceptance.
  await expect(desk.cells('Huda')).toHaveText([/1 new comment/, /: 2$/, /: 1 of 1$/, /: \w/, '']);
  await expect(desk.cells('Sara')).toHaveText([/1 new comment/, /: 0$/, /: 2 of 2$/, /: \w/, '']);
  await expect(desk.rows.getByRole('link')).toHaveText(['Huda', 'Sara']);
  await expect(desk.tab).toHaveAccessibleDescription('2 new comments');

  await app.readyOffline();
  await expect(page.getByText('Fix a waking time')).toHaveCount(0);
  await app.plans.show();
  await expect(desk.named('button', '1 archived plan')).toBeVisible();
  await expect(app.plans.link('Sleep')).toHaveCount(0);

  await app.setOffline(true);
  await desk.tab.click();
  await desk.named('link', 'Huda').click();
  await expect(desk.byRole('list', 'Overdue').locator('li > bdi')).toHaveText([
    'Clear the bedroom',
    'Fix a waking time',
  ]);
  await expect(desk.comments).toHaveText([/About: Breathe.*Unread.*Hard <b>week<\/b>/]);
  await desk.comment('One small step');
  await expect(desk.tab).toHaveAccessibleDescription('1 new comment');
  await app.setOffline(false);
  await app.synced();

  const hers = new ClientsPage(huda);
  await huda.page.getByRole('button', { name: 'Comments 1 new comment' }).click();
  await hers.chooseOn('Hard', 'Edit');
  await hers.byRole('textbox', 'Comment').fill('A better week');
  await hers.button('Done').click();
  await expect(desk.comments).toHaveText([/A better week/, /One small step/]);
  await hers.chooseOn('One small step', 'Delete');
  await hers.button('Delete').click();
  await expect(desk.comments).toHaveCount(1);

  await desk.tab.click();
  await sara.screen.button('Stop sharing').click();
  await sara.screen.button('Stop sharing', undefined, sara.screen.dialog).click();
  await expect(desk.cells('Sara')).toHaveText([`Sara${SARA}`, '', '', '', '']);
});

test.describe('on a phone, in Arabic', () => {
  test.use({ language: 'ar', viewport: phone });

  test('sessions of one name are split, told apart in the next session, and joined, offline', async ({
    app,
    page,
    t,
  }) => {
    const [desk, guide] = [new ClientsPage(app), new HealingPage(app)];
    const sessions = desk.byRole('list', 'Sessions').getByRole('listitem');
    await app.signIn('member');
    await app.readyOffline();
    await app.setOffline(true);
    await desk.show();
    await desk.named('link', 'سلمى').click();
    await expect(sessions).toHaveCount(3);
    await desk.choose('سلمى', 'Split off sessions');
    await desk.dialog.getByRole('checkbox').first().check();
    await desk.button('Save').click();
    await expect(sessions).toHaveText([/قلق قبل مناقشة/]);
    await desk.byRole('textbox', 'Note').fill('زميلة العمل');
    const address = page.url();

    await guide.show('/session');
    await guide.begin({ name: 'سلمي', caseId: 'anger', rating: '3' });
    await expect(desk.text('Several clients have this name.')).toBeVisible();
    await desk.byRole('combobox', 'Which client?').selectOption(address.split('/').at(-1));
    await desk.button('Begin the session').click();
    await desk.button('Just write a note').click();
    await page.locator('main form [type=submit]').click();
    await guide.sessions.first().waitFor();
    await page.goto(address);
    await expect(sessions).toHaveCount(2);

    await desk.choose('سلمى', 'Join with another client');
    const other = await page.getByRole('option', { name: /سلمى/ }).getAttribute('value');
    await desk.byRole('combobox', 'Which client?').selectOption(other);
    await desk.button('Save').click();
    await expect(sessions).toHaveCount(4);
    await expect(desk.byRole('textbox', 'Note')).toHaveValue('زميلة العمل');
    await app.setOffline(false);
    await app.synced();
    await desk.tab.click();
    await expect(desk.rows).toHaveCount(2);
    await page.getByLabel(t('Search the clients')).fill('زميله');
    await expect(desk.rows.getByRole('link')).toHaveText(['سلمى']);
  });
});

test('the demo’s practitioner has a roster, and a report that leaves out her notes unless she asks', async ({
  app,
  page,
}) => {
  const desk = new ClientsPage(app);
  await page.addInitScript(() => (window.print = () => undefined));
  await app.signIn('practitioner');
  await desk.tab.click();
  await expect(desk.rows.getByRole('link')).toHaveText([
    'هدى (مثال)',
    'Karim (sample)',
    'ليلى (مثال)',
  ]);
  await expectSound(page);
  await desk.byRole('combobox', 'Sort by').selectOption('session');
  await expect(desk.rows.getByRole('link')).toHaveText([
    'هدى (مثال)',
    'ليلى (مثال)',
    'Karim (sample)',
  ]);
  await desk.named('link', 'Karim (sample)').click();
  await expect(desk.byRole('img', 'Ratings over time').locator('canvas')).toBeVisible();
  await expectSound(page);

  const report = page.locator('body > article');
  await desk.choose('Karim (sample)', 'Print a report');
  await expect(report).toContainText(/Overdue2.*night shifts.*From 8 to 4/);
  await expect(report).not.toContainText(/Works shifts|breathing alone/);
  await desk.choose('Karim (sample)', 'Print it with my notes');
  await expect(report).toContainText(/Works shifts.*breathing alone/);
});

test('an owner answers the one who wrote, and a shared plan’s rows in Today name her', async ({
  app,
  page,
  server,
  secondDevice,
}) => {
  const [owner, other] = [await server.as(), await server.as('client1')];
  const { id } = (await owner.post('/plan', programme)).body;
  const accessorEmails = ['client1@masar.test', 'client2@masar.test'];
  await owner.post('/shared/bulk', {
    entityName: 'salplan',
    entityId: id,
    accessorEmails,
    permission: 'read',
  });
  await app.signIn('client2');
  await expect(page.getByRole('link', { name: /Clear the bedroom/ })).toContainText(
    'Shared by Friend',
  );
  const reader = new ClientsPage(app);
  await page.goto(`/content/preparation/salplan/${id}`);
  await reader.button('Comments on “{name}”', { name: 'Walk' }).click();
  await reader.comment('My knee hurts');

  const hers = new ClientsPage(await secondDevice());
  await hers.page.goto('/comments');
  await hers.page.getByRole('button', { name: /1 new comment/ }).click();
  await hers.chooseOn('My knee hurts', 'Reply');
  await hers.page.keyboard.type('Rest it');
  await other.post(`/plan/${id}/comment`, { text: 'Hello' });
  await expect(hers.comments).toHaveCount(2);
  await hers.page.reload();
  await hers.button('Send').click();
  await expect(reader.comments).toHaveText([/My knee hurts/, /Rest it/]);
  expect((await other.get(`/plan/${id}/comment`)).body).toMatchObject([{ text: 'Hello' }]);
});

test('an invitation’s link refuses all later ones, once its button is pressed', async ({
  app,
  page,
  server,
  mailbox,
}) => {
  const api = await server.as();
  const { id: entityId } = (await api.post('/plan', programme)).body;
  await api.post('/shared/copies', {
    entityName: 'salplan',
    entityId,
    accessorEmails: [SARA],
    invite: true,
  });
  await page.goto(/http\S+token=\S+/.exec((await mailbox.next(SARA)).text)[0]);
  await app.screen.button('Never invite me again').waitFor();
  expect((await api.get('/shared/copies/sent')).body).toHaveLength(1);
  await page.reload();
  await app.screen.button('Never invite me again').click();
  await expect(app.screen.text('Nobody can invite this address again.')).toBeVisible();
  expect((await api.get('/shared/copies/sent')).body).toEqual([]);
});
