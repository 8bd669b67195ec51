import { expectSound } from '#tests/support/expect-sound.ts';
import { expect, phone, test } from '#tests/support/kit.ts';
import { HabitPage } from '#tests/support/pages/habits.ts';
import { TodayPage } from '#tests/support/pages/today.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';

test.use({ viewport: phone });

const year = { 'Start date': '2027-01-03', 'End date': '2027-12-31' };
const workdays = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday'];
const actions = [
  ['Walk', {}, ['Every day']],
  ['Quran', {}, ['On chosen weekdays', workdays]],
  ['Call Mum', {}, ['On chosen weekdays', ['Friday']]],
  ['Read', { ...year, Quantity: '24', Unit: 'books' }],
  ['Save', { ...year, Quantity: '20000', Unit: 'riyals' }],
  ['Exam', { 'End date': '2027-03-15' }],
];

/** A device whose clock and zone the test moves. */
async function traveller(device) {
  const { page } = device;
  const cdp = await page.context().newCDPSession(page);
  const flyTo = (timezoneId) => cdp.send('Emulation.setTimezoneOverride', { timezoneId });
  await flyTo('Asia/Riyadh');
  await page.clock.install({ time: '2027-01-03T08:00+03:00' });
  const [today, habits] = [new TodayPage(device), new HabitPage(device)];
  const goHome = () =>
    device.screen
      .byRole('link', 'Today', undefined, device.screen.byRole('navigation', 'Main'))
      .click();
  return {
    ...{ device, today, habits, flyTo, goHome },
    /** Lives a moment of January, and ticks these in Today. */
    async on(time, ...names) {
      await page.clock.setSystemTime(`2027-01-${time}`);
      await page.clock.runFor(30_000);
      for (const name of names) await today.named('checkbox', name).check();
    },
    async open(name) {
      await device.plans.open('2027');
      await device.plan.action(name).getByRole('link').click();
    },
  };
}

test('a year plan is entered and lived for two weeks, offline, on two devices and across a flight', async ({
  app,
  page,
  secondDevice,
  server,
}) => {
  test.slow();
  const [mobile, laptop] = [await traveller(app), await traveller(await secondDevice(null))];
  for (const { device } of [mobile, laptop]) {
    await device.signIn();
    await device.readyOffline();
  }
  await app.setOffline(true);
  await app.plans.create('2027');
  await app.plan.addAspect('Life');
  await app.plan.addGoal('Life', 'My year');
  await app.screen.button('Add').click();
  for (const [name, fields, repeat] of actions) {
    const form = app.screen.byRole('dialog', 'Add to the plan');
    for (const [label, value] of Object.entries({ 'Action name': name, ...fields })) {
      await form.getByLabel(label, { exact: true }).fill(value);
    }
    if (repeat) {
      await app.screen.button('Make it repeat').click();
      await mobile.habits.chooseRepeat(...repeat);
    }
    await app.screen.button('Add action', undefined, form).click();
  }
  await app.screen.button('Close').click();
  await app.setOffline(false);
  await app.synced();
  await expect.poll(() => laptop.today.names()).toEqual(['Walk', 'Quran', 'Read', 'Save']);
  for (const { device } of [mobile, laptop]) await device.setOffline(true);

  await mobile.goHome();
  await mobile.on('03T21:00+03:00', 'Walk', 'Quran');
  await expect(mobile.today.card).toContainText('2 actions done today');
  await expectSound(page);
  for (const one of [mobile, laptop]) await one.on('04T21:00+03:00', 'Quran');
  await mobile.on('04T23:59+03:00', 'Walk');
  await mobile.habits.addAmount('Save', '500');
  for (const one of [mobile, laptop]) {
    await one.on('05T00:00:00+03:00');
    await one.habits.addAmount('Read', '1');
  }
  await mobile.on('05T09:00+03:00', 'Walk', 'Quran');
  await mobile.on('06T09:00+03:00', 'Walk', 'Quran');
  await mobile.on('07T09:00+03:00', 'Quran');
  await mobile.today.skip('Walk');
  await mobile.on('08T09:00+03:00', 'Walk', 'Call Mum');
  expect(await mobile.today.names()).toEqual(['Walk', 'Call Mum', 'Read', 'Save']);
  await mobile.on('09T09:00+03:00', 'Walk');
  await page.reload();
  await mobile.on('10T09:00+03:00', 'Walk', 'Quran');
  // She leaves on the 12th and, flying west, lands on the 11th.
  await mobile.on('12T01:00+03:00', 'Walk');
  await mobile.flyTo('America/Los_Angeles');
  await mobile.on('11T22:00-08:00');
  await expect(mobile.today.named('checkbox', 'Walk')).not.toBeChecked();
  await mobile.on('11T22:10-08:00', 'Walk');
  await mobile.on('12T09:00-08:00');
  await expect(mobile.today.named('checkbox', 'Walk')).toBeChecked();
  await mobile.on('15T09:00-08:00', 'Walk', 'Call Mum');
  await mobile.habits.addAmount('Read', '1');
  await mobile.on('16T09:00-08:00', 'Walk');
  await laptop.on('16T20:00+03:00');
  await laptop.open('Walk');
  await laptop.habits.mark('Wednesday, January 13', 'Done');
  await expect(
    laptop.device.page.getByRole('radio', { name: 'Sunday, January 17:' }),
  ).toBeDisabled();
  for (const { device } of [mobile, laptop]) {
    await device.setOffline(false);
    await device.synced();
  }

  for (const one of [laptop, mobile]) {
    for (const [name, text] of Object.entries({
      // Ten days make 1 - 0.95^10, the 14th takes a twentieth of that, and two more follow.
      Walk: /Strength44%Days done12 of 13/,
      Quran: /Days done6 of 10/,
      'Call Mum': /Days done2 of 2/,
      // 14 of 363 days have passed: 0.9 books, and 771 riyals.
      Read: /3 of 24 books2 books ahead/,
      Save: /500 of 20,000 riyals271 riyals behind/,
    })) {
      await one.open(name);
      await expect(one.habits.summary).toContainText(text);
      if (one === mobile && ['Walk', 'Read'].includes(name)) await expectSound(page);
    }
  }
  await app.plans.show();
  await expect(page.getByRole('main')).toContainText(
    'Actions done: 0 of 3 · Habit days done: 20 of 25',
  );
  await mobile.goHome();
  await mobile.today.open('Review');
  await expect(page.locator('main dl')).toContainText(
    'This week8 points8 actionsLast week12 points12 actions',
  );
  const { body } = await (await server.as()).get('/history?from=2027-01-01&to=2027-01-31');
  expect(
    body.filter(({ amount }) => amount).map(({ date, amount }) => `${date} ${amount}`),
  ).toEqual(['2027-01-04 500', '2027-01-05 2', '2027-01-15 1']);
});

test('bad input keeps her text, and an entry is edited, deleted and brought back', async ({
  app,
  page,
  server,
  network: _,
}) => {
  const api = await server.as();
  await api.put((await addSamplePlan(api)).action, { quantity: 5, unit: 'pairs' });
  const habits = new HabitPage(app);
  await app.signIn();
  await app.plans.open('Year');
  await app.plan.choose('Buy shoes', 'Repeat');
  await habits.byRole('combobox', 'How often').selectOption({ label: 'Every month' });
  await habits.byRole('combobox', 'Day of the month').selectOption('31');
  await expect(habits.dialog).toContainText('too short for this day is skipped');
  await expect(habits.byRole('list', 'Next dates').getByRole('listitem')).toHaveText([
    / 31-/,
    / 31-/,
    / 31-/,
  ]);
  await expectSound(page);
  await habits.byRole('combobox', 'How often').selectOption({ label: 'A calendar rule (RRULE)' });
  await habits.enter('Rule', 'FREQ=DAILY;BYHOUR=9');
  await expect(habits.dialog.getByRole('alert')).toContainText('BYHOUR=9');
  await page.reload();
  await app.plan.choose('Buy shoes', 'Repeat');
  await expect(habits.byRole('textbox', 'Rule')).toHaveValue('FREQ=DAILY;BYHOUR=9');
  await page.goBack();

  await app.plan.action('Buy shoes').getByRole('link').click();
  const amount = habits.named('textbox', 'Amount');
  await amount.fill('two');
  await amount.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Amount must be a number, such as 12 or 2.5.');
  await expect(amount).toHaveValue('two');
  await amount.fill('٢');
  await page.getByLabel('Date', { exact: true }).fill('2999-01-01');
  await amount.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('The date cannot be in the future.');
  await page.getByLabel('Date', { exact: true }).fill('2026-01-01');
  await amount.press('Enter');
  await habits.choose('01-01-2026', 'Edit');
  await habits.named('textbox', 'Amount', habits.dialog).fill('3');
  await habits.button('button|Done').click();
  await habits.choose('01-01-2026', 'Delete');
  await expect(habits.summary).toContainText('0 of 5 pairs');
  await habits.button('Undo').last().click();
  await expect(habits.summary).toContainText('3 of 5 pairs');
});

test('offline, parts move by drag and by menu, to another plan too, and a plan is archived', async ({
  app,
  page,
  server,
  network,
}) => {
  const api = await server.as();
  const sample = await addSamplePlan(api);
  await api.post(`${sample.aspect}/goal`, { name: 'Swim', actions: [{ name: 'Goggles' }] });
  await api.post(`${sample.plan}/aspect`, { name: 'Rest' });
  const next = (await api.post('/plan', { name: 'Next', aspects: [{ name: 'Sport' }] })).body;
  await api.put(sample.action, { repeat: 'FREQ=DAILY', startDate: '2026-01-01' });
  await app.signIn();
  await app.readyOffline();
  await network.offline();
  const today = new TodayPage(app);
  await today.named('checkbox', 'Buy shoes').check();
  await app.plans.open('Year');
  await app.plan.drag('Buy shoes', 'Goggles', { touch: true });
  await expect
    .poll(() => app.plan.outline())
    .toEqual(['Health', '  Run', '  Swim', '    [x] Buy shoes', '    [ ] Goggles', 'Rest']);
  await app.plan.choose('Run', 'Move to…');
  await app.screen.button('Move').click();
  await app.plan.choose('Swim', 'Move to…');
  await app.screen.byRole('combobox', 'Plan').selectOption({ label: 'Next' });
  await expectSound(page);
  await app.screen.button('Move').click();
  await expect.poll(() => app.plan.outline()).toEqual(['Health', 'Rest', '  Run']);

  await app.plans.show();
  await app.plans.choose('Next', 'a plan|Archive');
  await expect(app.plans.link('Next')).toBeHidden();
  await app.screen.named('button', '1 archived plan').click();
  await expect(app.plans.link('Next')).toBeVisible();
  await page.goto('/portal');
  await expect(today.card).toContainText('Nothing is due');
  await expect(today.card).toContainText('1 action done today');
  await network.online();
  await app.synced();
  expect(namesOf((await api.get(`/plan/${next.id}`)).body.aspects[0].goals[0].actions)).toEqual([
    'Buy shoes',
    'Goggles',
  ]);
});
