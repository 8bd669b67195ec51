import { expect } from '#tests/support/kit.ts';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/with-plan.ts';

/** Longer than the pause after which a field saves itself. */
const PAUSE_MS = 2000;

const actionOf = async (api, sample) =>
  (await api.get(sample.plan)).body.aspects[0].goals[0].actions[0];

test('an unfinished value replaces nothing, and Escape returns to what a field held', async ({
  app,
  api,
  sample,
  page,
}) => {
  const start = app.plan.cell('Buy shoes', 'Start date');
  const date = page.locator('input:focus');
  await api.put(sample.action, { startDate: '2020-03-05' });
  await expect(start).toHaveText('05-03-2020');
  await page.clock.install();

  await test.step('half a date is not saved, by a pause or by leaving', async () => {
    await start.click();
    await date.press('Backspace');
    await page.clock.runFor(PAUSE_MS);
    await date.press('Enter');
    await expect(start).toHaveText('05-03-2020');
  });

  await test.step('the button clears a date, and the past one can be put back', async () => {
    await start.click();
    await app.screen.button('Clear the date').click();
    await expect.poll(async () => (await actionOf(api, sample)).startDate).toBeNull();
    await start.click();
    await date.fill('2020-03-04');
    await date.press('Enter');
    await expect(page.getByRole('alert')).toHaveText('The date cannot be in the past.');
    await date.fill('2020-03-05');
    await date.press('Enter');
    await expect(start).toHaveText('05-03-2020');
  });

  await test.step('an input method’s Enter and Escape leave the editor open', async () => {
    const name = await app.plan.edit('Buy shoes');
    await name.fill('Oops');
    await name.dispatchEvent('compositionend');
    for (const key of ['Enter', 'Escape'])
      await name.dispatchEvent('keydown', { key, keyCode: 229 });
    await expect(name).toHaveValue('Oops');
  });

  await test.step('Escape takes back what a pause saved', async () => {
    await page.clock.runFor(PAUSE_MS);
    await expect.poll(async () => (await actionOf(api, sample)).name).toBe('Oops');
    await page.keyboard.press('Escape');
    await expect.poll(async () => (await actionOf(api, sample)).name).toBe('Buy shoes');
  });

  await test.step('the Add sheet keeps its goal with its name', async () => {
    const { body: swim } = await api.post(`${sample.aspect}/goal`, { name: 'Swim' });
    const goal = app.screen.byRole('combobox', 'Goal');
    await app.screen.button('Add').click();
    await goal.selectOption(swim.id);
    await app.screen.byRole('textbox', 'Action name').fill('Find a pool');
    await app.screen.button('Close').click();
    await app.screen.button('Add').click();
    await expect(app.screen.byRole('textbox', 'Action name')).toHaveValue('Find a pool');
    await expect(goal).toHaveValue(swim.id);
  });
});

test('a sheet that a sync closes says why, and her last words are in her own copy', async ({
  app,
  api,
  server,
  sample,
  page,
}) => {
  const note = app.screen.dialog.getByLabel('Note', { exact: true });
  const owner = await server.as('member');
  const theirs = await addSamplePlan(owner);
  await owner.put(theirs.plan, { name: 'Ours' });
  const { body: me } = await api.get('/user/me');
  const entity = { entityName: 'salplan', entityId: theirs.ids.plan };
  await owner.post('/shared/bulk', { ...entity, accessorEmails: [me.email], permission: 'update' });

  await app.plan.choose('Buy shoes', 'Details');
  await api.delete(sample.action);
  await expect(page.getByText('“Buy shoes” was deleted elsewhere.')).toBeVisible();

  await app.plans.open('Ours');
  const long = `${'Half an action. '.repeat(25)}The end.`;
  await app.screen.byRole('textbox', 'New action').fill(long);
  await app.plan.choose('Buy shoes', 'Details');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
  await note.fill('My last sentence.');
  const { access } = (await api.sync()).body.documents.find(({ id }) => id === theirs.ids.plan);
  await owner.put(`/shared/${access.shareId}`, { permission: 'read' });
  await expect(page.getByText('You can no longer edit “Buy shoes”.')).toBeVisible();
  await page.clock.resume();

  await app.sync.show();
  await expect(app.sync.issue('Ours')).toContainText('Edited action “Buy shoes” in “Ours”');
  await expect(app.screen.byRole('region', 'Unfinished text')).toContainText(long);
  await app.sync.resolve('Ours', 'Keep as my own copy');
  await app.synced();
  const copy = (await api.get('/plan')).body.find(({ name }) => name === 'Ours');
  expect(copy.aspects[0].goals[0].actions[0].note).toBe('My last sentence.');
});

test('rule 6: the header tells of a conflict, and its link leads to it in a long plan', async ({
  app,
  api,
  sample,
  page,
}) => {
  const actions = Array.from({ length: 120 }, (_, n) => ({ name: `Step ${n}` }));
  const { body: goal } = await api.post(`${sample.aspect}/goal`, { name: 'Swim', actions });
  const last = `/plan/aspect/goal/action/${goal.actions.at(-1).id}`;
  await api.put(last, { startDate: '2099-04-20', was: { startDate: null } });
  await api.put(last, { endDate: '2099-04-10', was: { endDate: null } });
  await expect(app.sync.indicator).toHaveText('Choose a version');
  await app.synced();

  await app.sync.show();
  await app.plans.link('Year').click();
  await expect(app.plan.conflict('End date')).toBeInViewport();
  await expect(app.plan.action('Step 119')).toContainText('Ends before it starts');
  await app.screen.button('Restore this one').click();
  await expect(page.getByText('Ends before it starts')).toBeHidden();
  await expect(app.sync.indicator).toHaveText('Synced');
});
