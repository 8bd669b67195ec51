import { addDays, utcDate } from '#domain/calendar-date.ts';
import { expectSound } from '#tests/support/expect-sound.ts';
import { expect, phone, test } from '#tests/support/kit.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { SearchDialog, TodayPage } from '#tests/support/pages/today.ts';

const planOf = (name, goal, actions) => ({
  name,
  aspects: [{ name: 'Life', goals: [{ name: goal, actions }] }],
});
const day = (offset) => addDays(utcDate(Date.now()), offset);

test('Today lists, ticks and hides offline, and follows midnight and a change of time zone', async ({
  app,
  page,
  server,
  network,
}) => {
  const [before, date, next] = [day(-1), day(0), day(1)];
  const [friend, member] = [await server.as('friend'), await server.as('member')];
  const home = await friend.post(
    '/plan',
    planOf('Home', 'Garden', [
      { name: 'Water', endDate: date, weight: 2 },
      { name: 'Prune', endDate: before, weight: 6 },
      { name: 'Sow', startDate: next, weight: 9 },
      { name: 'Some day' },
    ]),
  );
  for (const [permission, action] of [
    ['update', { name: 'Book', startDate: before, weight: 4 }],
    ['read', { name: 'Pack', endDate: date, weight: 1 }],
  ]) {
    const { body } = await member.post('/plan', planOf(`To ${permission}`, 'Trip', [action]));
    const share = { entityName: 'salplan', entityId: body.id, permission };
    await member.post('/shared/bulk', { ...share, accessorEmails: ['friend@masar.test'] });
  }
  const cdp = await page.context().newCDPSession(page);
  const flyTo = (timezoneId) => cdp.send('Emulation.setTimezoneOverride', { timezoneId });
  await flyTo('Asia/Riyadh');
  await page.clock.install({ time: `${date}T23:00+03:00` });
  await app.signIn();
  await app.readyOffline();
  await network.offline();
  await network.serverDown();
  await page.reload();
  const today = new TodayPage(app);
  const lists = (...names) => expect.poll(() => today.names()).toEqual(names);

  await lists('Prune', 'Water', 'Pack', 'Book', 'Some day');
  await expect(today.named('checkbox', 'Pack')).toBeDisabled();
  await today.named('checkbox', 'Book').check();
  await expect(today.card).toContainText('1 action done today');
  expect(await today.namesIn('Due today')).toEqual(['Water', 'Pack']);

  await today.open('Plans in Today');
  await expectSound(page);
  await today.named('checkbox', 'To read').uncheck();
  await today.button('Close').click();
  await lists('Prune', 'Water', 'Book', 'Some day');

  await page.clock.fastForward('01:01:00');
  await lists('Prune', 'Water', 'Sow', 'Some day');
  await expect(today.row('Water')).toContainText('Was due yesterday');
  await flyTo('America/New_York');
  await page.clock.fastForward('01:00');
  await expect.poll(() => today.namesIn('Due today')).toEqual(['Water']);

  await today.open('Review');
  const slipping = today.byRole('region', 'What is slipping');
  await expect.poll(() => today.names(slipping)).toEqual(['Prune']);
  await page.getByRole('figure').scrollIntoViewIfNeeded();
  await expect(page.getByRole('figure').locator('canvas')).toBeVisible();
  await today.button('Show as a table').click();
  await expect(page.getByRole('row').nth(1).getByRole('cell')).toHaveText(['4', '1']);
  await today.postpone('Prune', 'In a week');
  await expect(slipping).toContainText('Nothing is past its date.');

  await network.online();
  await page.reload();
  await app.synced();
  const [{ actions }] = (await friend.get(`/plan/${home.body.id}`)).body.aspects[0].goals;
  expect(actions[1].endDate).toBe(addDays(date, 7));
  expect((await friend.get('/preferences')).body.hiddenPlans).toHaveLength(1);
});

test.describe('on a phone, in Arabic', () => {
  test.use({ viewport: phone, language: 'ar' });

  test('Quick add fills the inbox or a chosen goal, and dates follow the account', async ({
    app,
    page,
    server,
    network,
    t,
  }) => {
    await app.signIn();
    await app.readyOffline();
    const today = new TodayPage(app);
    const name = today.byRole('textbox', 'Action name');
    const goal = today.dialog.getByRole('combobox');
    const [shortcut] = (await (await page.request.get('/manifest.webmanifest')).json()).shortcuts;
    await network.offline();

    await page.goto(shortcut.url);
    await today.button('Add action').click();
    await expect(today.dialog.getByRole('alert')).toContainText(t('Action name'));
    await expectSound(page);
    await name.fill('شراء الخبز');
    await page.reload();
    await name.press('Enter');
    await expect(today.row('شراء الخبز')).toContainText(t('Due today'));
    await expect(page).toHaveURL('/portal');

    const friend = await server.as('friend');
    const plan = planOf('رمضان', 'الختمة', [
      { name: 'الجزء 1', endDate: '2025-03-01', weight: 12 },
    ]);
    plan.aspects[0].goals.push({ name: 'الصدقة' });
    await friend.post('/plan', plan);
    await network.online();
    await today.row('الجزء 1').waitFor();
    await today.button('Quick add').click();
    await expect(goal.locator(':checked')).toHaveText(t('Inbox, to file later'));
    await goal.selectOption({ label: 'الصدقة' });
    await today.enter('Action name', 'إفطار صائم');
    await today.button('Quick add').click();
    await expect(goal.locator(':checked')).toHaveText(t('Inbox, to file later'));

    await page.goto('/settings');
    await today.byRole('checkbox', 'Show Hijri dates too (Umm al-Qura)').check();
    await page.getByRole('radio', { name: t('Arabic-Indic') }).check();
    await expect
      .poll(async () => (await friend.get('/preferences')).body)
      .toMatchObject({ hijri: true, digits: 'arab' });
    await page.goto('/portal');
    await expect(today.row('الجزء 1')).toContainText(/قبل [٠-٩٬]+ .*الوزن ١٢/);
    await today.edit('الجزء 1');
    await today.byRole('link', 'Open in its plan').click();
    await expect(new SearchDialog(app).found).toContainText('٢٠٢٥ (١ رمضان ١٤٤٦ هـ)');
    await expect(app.plan.goal('الصدقة')).toContainText('إفطار صائم');
  });
});

test('Search finds documents and the catalogue offline, and opens at what it found', async ({
  app,
  page,
  server,
  network,
}) => {
  const plan = largePlan(4, 5, 100);
  plan.aspects[2].goals[3].actions[70].note = 'بعد زيارةِ الأُسْرَة';
  const member = await server.as('member');
  await member.post('/plan', plan);
  const questions = (await member.get('/faq')).body;
  const intention = (await member.post('/intention/saved', { name: 'I listen first' })).body;
  await app.signIn('member');
  await app.readyOffline();
  await network.offline();
  await network.serverDown();
  const [search, today] = [new SearchDialog(app), new TodayPage(app)];
  await expect(
    today.byRole('region', 'Your mission’s top three').getByRole('listitem'),
  ).toHaveCount(3);
  await expect(today.byRole('region', 'Open magic goals').getByRole('link').first()).toBeVisible();

  await page.keyboard.press('Control+k');
  await search.field.fill('action زياره الاسره');
  await expect(search.results).toHaveText([/Action 1371.*Large plan · Aspect 3 · Goal 14/]);
  await expectSound(page);
  await search.field.press('Enter');
  await expect(search.found).toHaveAccessibleName('Action 1371');
  await expect(search.found).toBeInViewport({ ratio: 1 });
  expect(await page.getByRole('checkbox').count()).toBeLessThan(100);

  await search.button('Collapse every goal').click();
  await search.find('action 199');
  await search.field.press('ArrowDown');
  await search.field.press('Enter');
  await expect(search.found).toHaveAccessibleName('Action 1990');
  await expect(search.found).toBeInViewport({ ratio: 1 });

  const [question] = questions.at(-1).translations;
  await search.openFirst(question.question);
  await expect(page.locator('details[open]')).toContainText(question.answer);
  await expect(search.found).toBeInViewport();

  await search.openFirst(intention.name);
  await expect(search.found).toHaveText(intention.name);
  await search.found.click();
  await today.button('Send').click();
  await today.button('Keep the text still').click();
  await page.goto('/portal');
  await expect(today.byRole('region', 'Your intention')).toContainText(intention.name);

  await search.find('zzzz');
  await expect(search.text('Nothing matches')).toBeVisible();

  await network.online();
  // Until a sync has shown that the server is back, the player refuses what is not downloaded.
  await app.synced();
  await search.field.fill('root chakra');
  await search.field.press('Enter');
  await today.button('Play {name}', { name: 'Root chakra' }).click();
  await page.goto('/portal');
  const listening = today.byRole('region', 'Continue listening').getByRole('button');
  await expect(listening).toContainText(/Root chakra.*Resume from/);
  await listening.click();
  await expect(listening).toContainText('Playing now');
});
