import { expect } from '#tests/support/kit.ts';
import { test } from '#tests/support/with-plan.ts';

test('rule 8: offline, a delete is undone from its toast or restored from the trash', async ({
  app,
  network,
  api,
  sample,
}) => {
  const before = (await api.get(sample.plan)).body.aspects;
  await network.offline();
  await app.plan.choose('Health', 'Delete');
  await expect(app.plan.aspect('Health')).toBeHidden();
  await app.screen.button('Undo').click();
  await app.plan.choose('Run', 'Delete');
  await app.plan.choose('Year', 'Delete');
  await app.screen.button('Delete', undefined, app.screen.dialog).click();
  await expect(app.screen.byRole('heading', 'No plans yet')).toBeVisible();

  await app.page.goto('/trash');
  for (const name of ['Year', 'Run']) {
    const row = app.screen.named('listitem', name);
    await expect(row).toContainText('30 days left');
    await app.screen.button('Restore', undefined, row).click();
  }
  await expect(app.screen.byRole('heading', 'The trash is empty')).toBeVisible();
  await network.online();
  await app.synced();
  expect((await api.get(sample.plan)).body.aspects).toEqual(before);
});

test('refused text stays in its field beside the reason, and markup stays text', async ({
  app,
  page,
}) => {
  const long = 'x'.repeat(501);
  await app.plan.addAspect(long);
  await expect(page.getByRole('alert')).toHaveText(
    'New aspect is too long. The most characters allowed is 500.',
  );
  await expect(app.screen.byRole('textbox', 'New aspect')).toHaveValue(long);
  await app.plan.addAspect('<b>x</b>');
  await app.plan.rename('Run', '   ');
  await expect
    .poll(() => app.plan.outline())
    .toEqual(['Health', '  Run', '    [ ] Buy shoes', '<b>x</b>']);

  await app.plan.setDetails('Buy shoes', { 'End date': '2020-01-01', Quantity: 'many' });
  await expect(app.screen.dialog.getByRole('alert')).toHaveText([
    'The date cannot be in the past.',
    'Quantity must be a number, such as 12 or 2.5.',
  ]);
});

test('a plan is edited by keyboard alone', async ({ app, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await app.screen.byRole('textbox', 'New action').focus();
  for (const name of ['Second', 'Third']) await page.keyboard.type(`${name}\n`);
  await press('Shift+Tab', 'Enter', 'ArrowDown', 'Enter');
  await expect
    .poll(() => app.plan.outline())
    .toEqual(['Health', '  Run', '    [ ] Buy shoes', '    [ ] Third', '    [ ] Second']);
  await expect(app.screen.button('Options for {name}', { name: 'Third' })).toBeFocused();

  await press('Shift+Tab', 'Shift+Tab', 'Enter');
  await page.keyboard.type(' step\n');
  await press('Shift+Tab', 'Space', 'Tab', 'Tab', 'Space');
  await expect(page.getByText('Position 2 of 3')).toBeAttached();
  // dnd-kit starts listening for arrows a task after the pick-up.
  await expect(async () => {
    await press('ArrowUp');
    await expect(page.getByText('Position 1 of 3')).toBeAttached({ timeout: 1000 });
  }).toPass();
  await press('Space');
  await expect
    .poll(() => app.plan.outline())
    .toEqual(['Health', '  Run', '    [x] Third step', '    [ ] Buy shoes', '    [ ] Second']);
});

test('both dates of an action move later, the start first', async ({ app, api, sample }) => {
  await app.plan.setDetails('Buy shoes', { 'Start date': '2099-01-01', 'End date': '2099-01-05' });
  await app.plan.setDetails('Buy shoes', { 'Start date': '2099-02-01', 'End date': '2099-02-05' });
  await expect(app.screen.dialog).toBeHidden();
  await app.synced();
  expect((await api.get(sample.plan)).body.aspects[0].goals[0].actions).toMatchObject([
    { startDate: '2099-02-01', endDate: '2099-02-05' },
  ]);
});
