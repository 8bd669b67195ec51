import { expect } from '#tests/support/kit.ts';
import { test } from '#tests/support/with-plan.ts';

async function land(device) {
  await device.setOffline(false);
  await device.waiting(0);
}

test('rule 6: offline edits to different fields merge, and to one field keep both', async ({
  app,
  laptop,
  api,
  sample,
}) => {
  await app.setOffline(true);
  await laptop.setOffline(true);
  await app.plan.rename('Run', 'Walk');
  await app.plan.setDetails('Buy shoes', { Note: 'Size 39', Quantity: '٢' });
  await laptop.plan.rename('Run', 'Swim');
  await laptop.plan.setDetails('Buy shoes', { Executor: 'Sara', Note: 'Blue ones' });
  await land(app);
  await land(laptop);

  await expect(app.plan.conflict('Name').getByRole('paragraph')).toHaveText([
    'Name: two versions',
    'Swim',
    /You, on another device/,
    'Walk',
    /You, on this device/,
  ]);
  await app.screen.button('Restore this one', undefined, app.plan.conflict('Name')).click();
  await laptop.screen
    .button('Keep the current one', undefined, laptop.plan.conflict('Note'))
    .click();
  for (const device of [app, laptop]) {
    await expect(device.page.getByText('two versions')).toHaveCount(0);
    await expect(device.plan.goal('Walk')).toBeVisible();
  }
  const [goal] = (await api.get(sample.plan)).body.aspects[0].goals;
  expect(goal).toMatchObject({
    name: 'Walk',
    actions: [{ note: 'Blue ones', quantity: 2, executor: 'Sara' }],
  });
});

test('rules 8 and 9: an edit to what was deleted elsewhere waits in Sync issues, and retry restores it', async ({
  app,
  laptop,
}) => {
  await app.setOffline(true);
  await app.plan.rename('Buy shoes', 'Buy trainers');
  await laptop.plan.choose('Run', 'Delete');
  await laptop.synced();
  await land(app);

  await expect(app.sync.indicator).toHaveText('Needs attention');
  await app.sync.show();
  await expect(app.sync.issue('Year')).toContainText(
    'Renamed action “Buy shoes” to “Buy trainers” in “Year”',
  );
  await app.sync.resolve('Year', 'View my copy');
  await expect(app.screen.dialog.getByRole('paragraph')).toHaveText([
    'Year',
    'Health',
    'Run',
    'Buy trainers',
  ]);
  await app.page.keyboard.press('Escape');
  await app.sync.resolve('Year', 'Retry');
  await app.synced();
  await expect
    .poll(() => laptop.plan.outline())
    .toEqual(['Health', '  Run', '    [ ] Buy trainers']);
});

test('rule 11: an edit elsewhere shows with no tap, and leaves a field being typed in alone', async ({
  app,
  laptop,
}) => {
  // With the pause before a field saves itself held back, both edits start from the same text.
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 10_000);
  const field = await app.plan.edit('Run');
  await field.pressSequentially(' every');
  await laptop.plan.rename('Run', 'Swim');
  await laptop.plan.checkbox('Buy shoes').check();
  await expect(app.plan.checkbox('Buy shoes')).toBeChecked();

  await app.page.keyboard.type(' day');
  await expect(field).toHaveValue('Run every day');
  await app.page.keyboard.press('Enter');
  await app.page.clock.resume();
  await expect(laptop.plan.goal('Run every day')).toBeVisible();
  await expect(laptop.plan.conflict('Name')).toContainText('Swim');
});

test('words being typed in a part that is deleted elsewhere are kept, and can become a copy', async ({
  app,
  api,
  sample,
}) => {
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 10_000);
  await (await app.plan.edit('Run')).fill('Run a marathon');
  await api.delete(sample.plan);
  await expect(app.screen.byRole('heading', 'This is in the trash')).toBeVisible();
  await app.page.clock.resume();
  await app.sync.show();
  await app.sync.resolve('Year', 'Keep as my own copy');
  await app.synced();
  expect((await api.get('/plan')).body).toMatchObject([
    { aspects: [{ goals: [{ name: 'Run a marathon' }] }] },
  ]);
});

test('the theme follows the account', async ({ app, laptop }) => {
  await app.screen.byRole('link', 'Settings').click();
  await app.screen.byRole('radio', 'Dark').check();
  await expect(laptop.page.locator('html')).toHaveCSS('background-color', 'rgb(17, 20, 28)');
});

test('rule 6: a double tap settles one conflict, and Undo brings it back', async ({
  app,
  api,
  sample,
  page,
}) => {
  await api.put(sample.action, { executor: 'Sara', note: 'First note' });
  await api.put(sample.action, {
    executor: 'Omar',
    note: 'Second note',
    was: { executor: null, note: null },
  });
  await expect(app.plan.conflict('Note')).toBeVisible();
  // The page's clock stands still, so the second tap is as quick on any machine.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
  await app.screen.button('Restore this one', undefined, app.plan.conflict('Executor')).click();
  await app.screen.button('Restore this one', undefined, app.plan.conflict('Note')).click();
  await expect(app.plan.conflict('Executor')).toBeHidden();
  await expect(app.plan.conflict('Note')).toBeVisible();

  await app.screen.button('Undo').click();
  await page.clock.resume();
  await app.synced();
  const [{ data, conflicts }] = (await api.sync()).body.documents;
  expect([
    data.aspects[0].goals[0].actions[0].executor,
    conflicts.map(({ value }) => value),
  ]).toEqual(['Omar', ['First note', 'Sara']]);
});

test('text that was refused, or whose goal was deleted, is on the Sync screen and holds up logout', async ({
  app,
  api,
  sample,
  page,
}) => {
  await app.plan.setDetails('Buy shoes', { Quantity: 'a few' });
  await app.screen.button('Close').click();
  await expect(page.getByText('Quantity was not saved.')).toBeVisible();
  await app.screen.byRole('textbox', 'New action').fill('Half an action');
  await api.delete(sample.goal);
  await expect(app.plan.goal('Run')).toBeHidden();

  await app.sync.show();
  const texts = app.screen.byRole('region', 'Unfinished text');
  for (const text of ['a few', 'Half an action']) await expect(texts).toContainText(text);
  await app.screen.choose('Quantity', 'Discard');
  await app.screen.button('Discard', undefined, app.screen.dialog).click();
  await page.goto('/logout');
  await expect(page.getByText('1 text is unfinished.')).toBeVisible();
});
