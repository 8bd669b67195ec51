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

test('a plan is edited by keyboard alone, as a spreadsheet is', async ({
  app,
  page,
  api,
  sample,
}) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const order = (...names) =>
    expect
      .poll(() => app.plan.outline())
      .toEqual(['Health', '  Run', ...names.map((name) => `    ${name}`)]);
  await app.screen.byRole('textbox', 'New action').focus();
  for (const name of ['Second', 'Third']) await page.keyboard.type(`${name}\n`);
  await press('Shift+Tab', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter');
  await order('[ ] Buy shoes', '[ ] Third', '[ ] Second');
  await expect(app.screen.button('Options for {name}', { name: 'Third' })).toBeFocused();

  await press('ArrowLeft', 'Space', 'ArrowDown');
  await expect(page.getByText('Position 3 of 3')).toBeAttached();
  await press('Escape');
  await order('[ ] Buy shoes', '[ ] Third', '[ ] Second');
  await press('Space', 'ArrowUp', 'Space');
  await order('[ ] Third', '[ ] Buy shoes', '[ ] Second');

  await app.plan.checkbox('Third').focus();
  await press('Space', 'ArrowRight', 'Enter');
  await page.keyboard.type(' step\n');
  await press('ArrowRight');
  await page.keyboard.type('Sara\n');
  await press('ArrowDown');
  await page.keyboard.type('Omar');
  await press('Tab', 'Tab', 'Tab');
  await page.keyboard.type('many\n');
  await expect(page.getByRole('alert')).toHaveText('Quantity must be a number, such as 12 or 2.5.');
  await press('Escape');
  await page.keyboard.type('2,5\n');
  await press('ArrowRight', 'ArrowRight');
  await page.keyboard.type('Size 39');
  await press('Shift+Enter');
  await page.keyboard.type('Blue\n');
  await app.plan.cell('Second', 'End date').click();
  await page.getByLabel('End date', { exact: true }).and(page.locator('input')).fill('2099-01-05');
  await press('Enter');
  await expect(app.plan.cell('Second', 'End date')).toHaveText('05-01-2099');
  await app.synced();
  expect((await api.get(sample.plan)).body.aspects[0].goals[0].actions).toMatchObject([
    { name: 'Third step', complete: true, executor: 'Sara' },
    { name: 'Buy shoes', executor: 'Omar', quantity: 2.5, note: 'Size 39\nBlue' },
    { name: 'Second', endDate: '2099-01-05' },
  ]);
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

test('a toast ends on time, though a dialog opens over it, and on a phone leaves the sheet clear', async ({
  app,
  page,
  sample: _,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 30_000);
  await app.plan.choose('Buy shoes', 'Delete');
  const undo = app.screen.button('Undo');
  await undo.waitFor();
  await page.clock.runFor(5000);
  await app.plan.use('Share');
  await expect(app.screen.dialog.getByRole('button', { name: 'Undo' })).toBeVisible();
  expect((await undo.boundingBox()).y).toBeLessThan(50);
  await page.clock.runFor(3500);
  await expect(undo).toBeHidden();
});
