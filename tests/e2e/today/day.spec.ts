import { expectSound } from '#tests/support/expect-sound.ts';
import { expect, test } from '#tests/support/kit.ts';
import { SearchDialog, TodayPage } from '#tests/support/pages/today.ts';
import { namesOf } from '#tests/support/sample-plan.ts';

test.use({ viewport: { width: 360, height: 780 }, hasTouch: true, timezoneId: 'Asia/Riyadh' });

/** Signs in on Tuesday 5 January 2027, and cuts the network. */
async function beginOffline({ app, page, network }, time = '09:00') {
  await page.clock.install({ time: `2027-01-05T${time}+03:00` });
  await app.signIn();
  await app.readyOffline();
  await network.offline();
  await network.serverDown();
  return new TodayPage(app);
}

/** How many times the screen is pressed while `work` runs. */
async function tapsIn(page, work) {
  await page.evaluate(() => {
    window.taps = 0;
    window.onpointerdown = () => (window.taps += 1);
  });
  await work();
  return page.evaluate(() => window.taps);
}

const planOf = (...actions) => ({
  name: 'Year',
  aspects: [{ name: 'Life', goals: [{ name: 'Errands', actions }] }],
});

for (const words of [
  {
    language: 'ar',
    goals: ['المشي', 'القرآن'],
    walk: 'المشي بعد الفجر',
    typed: 'تجديد الجواز الخميس الساعة ٥',
    errand: 'تجديد الجواز',
  },
  {
    language: 'en',
    goals: ['Walk more', 'Read the Quran'],
    walk: 'Walk at dawn',
    typed: 'renew passport Thursday at 5',
    errand: 'renew passport',
  },
]) {
  test.describe(words.language, () => {
    test.use({ language: words.language, cookiesAccepted: false });

    test('an empty account reaches a ticked habit offline, and files an errand from the inbox', async ({
      app,
      page,
      network,
      server,
      t,
    }) => {
      const today = await beginOffline({ app, page, network });
      const starters = today.byRole('region', 'Starter goals');
      await expect(starters.getByRole('listitem')).toHaveCount(12);
      for (const goal of words.goals) await today.named('button', goal).click();
      await today.button('Continue').click();
      const name = today.byRole('textbox', 'Action name').first();
      await name.fill('');
      await today.button('Start today').click();
      await expect(name).toBeFocused();
      await name.fill(words.walk);
      await today.dialog.getByRole('checkbox').nth(1).uncheck();
      await page.reload();
      await today.button('Continue').click();
      await today.byRole('combobox', 'How often').first().selectOption('threeAWeek');
      await expectSound(page);
      await today.button('Start today').dblclick();

      await expect(today.byRole('region', 'Your next step')).toBeVisible();
      await expect(today.byRole('region', 'Cookies')).toBeInViewport();
      await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
      expect((await today.row(words.walk).boundingBox()).y).toBeLessThanOrEqual(220);
      await today.named('checkbox', words.walk).check();
      await expect(today.row(words.walk)).toContainText(
        t('{done} of {times} this week', { done: 1, times: 3 }),
      );

      await today.add(words.typed);
      await expect(today.row(words.errand)).toBeInViewport({ ratio: 1 });
      await today.open('Inbox');
      await today.button('File {name} under a goal', { name: words.errand }).click();
      await today.button('Move').click();
      await expect(today.text('Nothing to file')).toBeVisible();

      await network.online();
      await app.synced();
      const { body } = await (await server.as()).get('/plan');
      const [plan, ...others] = body.filter(({ isInbox }) => !isInbox);
      expect([others, plan.aspects.flatMap(({ goals }) => namesOf(goals))]).toEqual([
        [],
        words.goals,
      ]);
      expect(plan.aspects[0].goals[0].actions).toMatchObject([
        { name: words.walk, repeat: { times: 3, per: 'week' }, startDate: '2027-01-05' },
        { name: words.errand, endDate: '2027-01-07', remindAt: '17:00' },
      ]);
    });
  });
}

test('each act on Today takes at most two taps and can be undone, and a weight takes four', async ({
  app,
  page,
  network,
  server,
}) => {
  const api = await server.as();
  const late = Array.from({ length: 7 }, (_, at) => ({
    name: `Late ${at}`,
    endDate: '2027-01-02',
  }));
  await api.post(
    '/plan',
    planOf(
      { name: 'Post', endDate: '2027-01-05' },
      { name: 'Walk', repeat: 'FREQ=DAILY', startDate: '2027-01-01' },
      { name: 'Swim', repeat: 'FREQ=WEEKLY', startDate: '2027-01-05' },
      { name: 'Thesis', startDate: '2027-01-01', endDate: '2027-02-20', weight: 99 },
      ...late,
    ),
  );
  const today = await beginOffline({ app, page, network });
  const shown = [...namesOf(late.slice(0, 5)), 'Post', 'Walk', 'Swim', 'Thesis'];
  await expect.poll(() => today.names()).toEqual(shown);
  expect((await today.row('Late 0').boundingBox()).y).toBeLessThanOrEqual(220);
  async function undone(most, act, done) {
    expect(await tapsIn(page, act)).toBe(most);
    await done();
    await today.button('Undo').click();
    await expect.poll(() => today.names()).toEqual(shown);
  }
  const leaves = (name) => () => expect(today.row(name)).toBeHidden();
  const post = today.named('checkbox', 'Post');
  const toDate = (name, date) => async () => {
    await today.button('Choose a day for {name}', { name }).click();
    await today.named('button', date).click();
  };

  await undone(
    1,
    () => post.check(),
    () => expect(post).toBeChecked(),
  );
  await expect(post).not.toBeChecked();
  await undone(2, () => today.postpone('Post', 'Tomorrow'), leaves('Post'));
  await undone(2, toDate('Post', 'Friday, February 5'), leaves('Post'));
  await undone(2, () => today.postpone('Thesis', 'In a week'), leaves('Thesis'));
  await undone(2, () => today.postpone('Swim', 'Tomorrow'), leaves('Swim'));
  const skipped = (name) => () => expect(today.row(name)).toContainText('Skipped');
  await undone(2, () => today.postpone('Swim', 'Skip this day'), skipped('Swim'));
  await undone(1, () => today.skip('Walk'), skipped('Walk'));
  await expect(today.card).not.toContainText('Skipped');
  await undone(
    1,
    () => today.edit('Post'),
    async () => {
      await today.byRole('textbox', 'Action name').fill('Post the parcel');
      await expectSound(page);
      await page.goBack();
      await expect(today.row('Post the parcel')).toBeVisible();
    },
  );
  await undone(
    1,
    () => today.button('Move all to today').click(),
    async () => {
      await expect.poll(() => today.namesIn('Due today')).toHaveLength(8);
    },
  );

  await toDate('Swim', 'Thursday, January 7')();
  await today.button('Choose a day for {name}', { name: 'Post' }).click();
  await expectSound(page);
  await today.named('button', 'Tuesday, January 5').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await today.byRole('link', 'Upcoming').click();
  await expect(today.named('list', 'Thursday, January 7')).toContainText('Swim');
  await expect(page.getByRole('heading', { name: 'Today Rajab 27' })).toBeVisible();
  await today.byRole('radio', 'Month').check();
  await today.named('button', 'Wednesday, January 13: 1 action').click();
  await page.reload();
  await expect
    .poll(() => today.names(today.named('list', 'Wednesday, January 13')))
    .toEqual(['Post']);

  await app.plans.open('Year');
  const weigh = async () => {
    await today.button('Weight', undefined, app.plan.action('Post')).click();
    for (const name of ['Important', '4-7 days', '5']) await today.named('radio', name).click();
  };
  expect(await tapsIn(page, weigh)).toBe(4);
  await expect(app.plan.action('Post')).toContainText('Weight 20');

  await network.online();
  await app.synced();
  const { body } = await api.get('/agenda?from=2027-01-02&to=2027-01-13');
  const datesOf = (name) => body.filter((one) => one.name === name).map(({ date }) => date);
  expect(['Post', 'Swim', 'Late 6'].map(datesOf)).toEqual([
    ['2027-01-13'],
    ['2027-01-07', '2027-01-12'],
    ['2027-01-02'],
  ]);
});

test('Quick add shows what it read, gives words back at a tap, and takes a list', async ({
  app,
  page,
  network,
  server,
}) => {
  const today = await beginOffline({ app, page, network });
  await today.button('Skip for now').click();
  await today.button('Quick add').click();
  const field = today.byRole('textbox', 'Action name');
  const preview = today.byRole('list', 'What will be added').getByRole('listitem');
  await field.fill('Plan for tomorrow\r\n\r\nStretch every other day\nBuy bread');
  await expect(preview).toHaveText([/Tomorrow/, /^Stretch.*Every 2 days/, 'Buy bread']);
  await expectSound(page);
  await today.button('Remove {name}', { name: 'Tomorrow' }).click();
  await expect(preview.first()).toHaveText('Plan for tomorrow');
  await today.named('button', 'Add 3 actions').click();
  expect(await today.namesIn('Just added')).toEqual(['Plan for tomorrow', 'Stretch', 'Buy bread']);

  await today.add('Slip of the thumb');
  await today.button('Undo').last().click();
  await network.online();
  await app.synced();
  const [{ aspects }] = (await (await server.as()).get('/plan')).body;
  expect(aspects[0].goals[0].actions).toMatchObject([
    { name: 'Plan for tomorrow', endDate: '2027-01-05' },
    { name: 'Stretch', repeat: 'FREQ=DAILY;INTERVAL=2', startDate: '2027-01-05' },
    { name: 'Buy bread', endDate: '2027-01-05' },
  ]);
});

test('an evening’s line stays with its day past midnight, and a review sets the next week’s priorities', async ({
  app,
  page,
  network,
  server,
}) => {
  const api = await server.as();
  await api.post('/plan', planOf({ name: 'Walk', repeat: 'FREQ=DAILY', startDate: '2027-01-01' }));
  const today = await beginOffline({ app, page, network }, '23:50');
  await today.named('checkbox', 'Walk').check();
  await today.button('a day|Good').click();
  const line = today.byRole('textbox', 'A line about the day');
  await line.fill('A long walk');
  await page.clock.fastForward('11:00');
  await expect(today.named('checkbox', 'Walk')).not.toBeChecked();
  await line.pressSequentially(' by the harbour');
  await line.blur();
  await expect(line).toBeEmpty();

  await page.clock.setSystemTime('2027-01-10T09:00+03:00');
  await page.reload();
  await today.byRole('link', 'Time for your weekly review').click();
  await expect(today.byRole('region', 'What you did')).toContainText(
    /Walk1 day.*A long walk by the harbour/,
  );
  await today.byRole('textbox', 'What went well?').fill('Evenings');
  await today.byRole('textbox', 'First priority').fill('Sleep by eleven');
  await page.goBack();
  await expect(today.byRole('region', 'This week’s priorities')).toContainText('Sleep by eleven');
  await expect(today.byRole('link', 'Time for your weekly review')).toBeHidden();

  await new SearchDialog(app).openFirst('harbour');
  await expect(today.byRole('region', 'Today')).toBeHidden();
  await expect(line).toHaveValue('A long walk by the harbour');
  await network.online();
  await app.synced();
  expect((await api.get('/journal')).body).toMatchObject({
    days: [{ date: '2027-01-05', mood: 4, text: 'A long walk by the harbour' }],
    weeks: [{ date: '2027-01-03', wentWell: 'Evenings', firstPriority: 'Sleep by eleven' }],
  });
});

test.describe('in Arabic', () => {
  test.use({ language: 'ar' });

  test('each tab is its page’s title, the header is quiet, and affirmations take her form', async ({
    app,
    page,
    server,
    t,
  }) => {
    const { screen } = app;
    const api = await server.as();
    await api.put('/preferences', { calibrated: true });
    await app.signIn();
    await app.readyOffline();
    for (const tab of ['Plans', 'More', 'Today', 'Calm']) {
      await screen.byRole('link', tab, undefined, screen.byRole('navigation', 'Main')).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(t(tab));
    }
    const running = screen.byRole('group', 'What is running').getByRole('button');
    await expect(running).toHaveCount(0);
    await expect(app.sync.indicator).toHaveCSS('opacity', '0');

    await page.goto('/content/affirmation/subliminal?idx=2');
    await expect(page.getByText('أنا هادئ وحاضر')).toBeVisible();
    await screen.byRole('radio', 'Feminine').check();
    await expect(page.getByText('أنا هادئة وحاضرة')).toBeVisible();

    await app.listen.show('Other sources');
    await app.listen.play('مطر');
    await expect(running).toHaveText([t('Sounds')], { useInnerText: true });
    await app.setOffline(true);
    await expect(app.sync.indicator).toHaveCSS('opacity', '1');
  });
});
