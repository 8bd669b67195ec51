import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import { expectSound } from '#tests/support/expect-sound.ts';
import { desktop, expect, phone, test } from '#tests/support/kit.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { namesOf } from '#tests/support/sample-plan.ts';

async function mailTexts(server) {
  const folder = join(server.env.MASAR_DATA_DIR, 'mail');
  const files = (await readdir(folder).catch(() => [])).filter((file) => file.endsWith('.eml'));
  const read = async (file) => (await PostalMime.parse(await readFile(join(folder, file)))).text;
  return Promise.all(files.map(read));
}

for (const look of [
  { language: 'ar', viewport: phone, hasTouch: true },
  { language: 'en', viewport: desktop, colorScheme: 'dark' },
]) {
  test.describe(`${look.language}, ${look.viewport.width} px`, () => {
    test.use(look);
    const touch = Boolean(look.hasTouch);

    test('a plan is built, weighed, reordered, filtered, mailed and started again', async ({
      app,
      page,
      server,
      t,
    }) => {
      const { plan, screen } = app;
      const { dialog } = screen;
      const field = (label) => dialog.getByLabel(t(label), { exact: true });
      await app.signIn();
      await app.plans.create('Year');

      await test.step('the add dialog', async () => {
        await screen.button('Add').click();
        await screen.byRole('tab', 'Add action').click();
        await expect(screen.text('An action belongs to a goal. Add a goal first.')).toBeVisible();
        await page.keyboard.press('Home');
        for (const name of ['Work', 'Health']) await screen.enter('Aspect name', name, dialog);
        await screen
          .byRole('tab', 'Add aspect')
          .press(look.language === 'ar' ? 'ArrowLeft' : 'ArrowRight');
        for (const name of ['Sleep', 'Run']) await screen.enter('Goal name', name, dialog);
        await screen.byRole('tab', 'Add action').click();
        await field('Executor').fill('سارة');
        await field('End date').fill('2020-01-01');
        await screen.enter('Action name', 'Buy shoes', dialog);
        await expect(dialog.getByRole('alert')).toHaveText(t('The date cannot be in the past.'));
        await expect(field('End date')).toBeFocused();
        await expectSound(page);
        await field('End date').fill('2099-01-05');
        await field('End date').press('Enter');
        await page.keyboard.type('Train\n');
        await page.keyboard.press('Escape');
      });

      await test.step('a weight needs its three factors, and opens filled in', async () => {
        await plan.choose('Buy shoes', 'Weight');
        await screen.byRole('radio', 'Everyday task').check();
        await screen.byRole('radio', 'First level').check();
        await screen.button('Save').click();
        await expect(dialog.getByRole('alert')).toHaveText(
          t('Choose the importance, the timing and the repetition.'),
        );
        await screen.byRole('radio', '4-6 h').check();
        await expectSound(page);
        await screen.named('radio', '12').click();
        await expect(screen.text('Weight added')).toBeVisible();
        await expect(plan.action('Buy shoes')).toContainText('72');
        await plan.choose('Buy shoes', 'Weight');
        await expect(screen.byRole('radio', '4-6 h')).toBeChecked();
        await page.keyboard.press('Escape');
      });

      const outline = ['Health', '  Run', '    [ ] Train', '    [x] Buy shoes', '  Sleep', 'Work'];
      await test.step('dragging', async () => {
        await plan.checkbox('Buy shoes').check();
        await expect(plan.action('Buy shoes')).toContainText(t('Done'));
        await plan.drag('Train', 'Buy shoes', { touch });
        await plan.drag('Run', 'Sleep', { touch });
        await plan.drag('Health', 'Work', { touch });
        await expect.poll(() => plan.outline()).toEqual(outline);
        // All of it at once: axe takes a control that is half under a bar for too small a target.
        await page.setViewportSize({ ...look.viewport, height: 2000 });
        await expectSound(page);
        await page.setViewportSize(look.viewport);
      });

      await test.step('the filter lives in the address, and the mail follows it', async () => {
        await app.readyOffline();
        await app.plans.open('Year');
        if (touch) await plan.use('Filter');
        await screen.byRole('textbox', 'Filter by executor').fill('ساره');
        await expect(page).toHaveURL(/\?executor=/);
        await page.reload();
        await expect.poll(() => plan.outline()).toEqual(['Health', '  Run', '    [x] Buy shoes']);
        await app.setOffline(true);
        await plan.rename('Buy shoes', 'Buy trainers');
        await plan.use('Send by e-mail');
        await expect(
          screen.text('This needs a connection. Try again when you are online.'),
        ).toBeVisible();
        await plan.rename('Buy trainers', 'Buy boots');
        await app.setOffline(false);
        await plan.use('Send by e-mail');
        await expect(screen.text('The plan was sent to your e-mail')).toBeVisible();
        await expect.poll(() => mailTexts(server)).toEqual([expect.stringContaining('Buy boots')]);
        expect((await mailTexts(server))[0]).not.toContain('Train');
        await screen.button('Reset the filter').click();
        await expect(page).not.toHaveURL(/\?/);
        await expect(plan.action('Train')).toBeVisible();
      });

      await test.step('rule 8: starting again asks first, and can be undone', async () => {
        await plan.use('Start again');
        await screen.button('Start again', undefined, dialog).click();
        await expect(plan.checkbox('Buy boots')).not.toBeChecked();
        await screen.button('Undo').click();
        await expect(plan.checkbox('Buy boots')).toBeChecked();
      });
    });
  });
}

test('a large plan draws only what is near, and loses neither focus nor typing to that', async ({
  app,
  page,
  server,
}) => {
  const { plan, screen } = app;
  const api = await server.as();
  const { id } = (await api.post('/plan', largePlan(2, 2, 500))).body;
  await app.signIn();
  await app.plans.open('Large plan');
  const field = await plan.edit('Action 2');
  await field.fill('x'.repeat(501));
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(plan.action('Action 2000')).toBeAttached();
  await expect(plan.action('Action 10')).not.toBeAttached();
  expect(await page.getByRole('row').count()).toBeLessThan(60);
  await field.press('Escape');

  await plan.checkbox('Action 2').focus();
  for (let row = 2; row < 42; row += 1) await page.keyboard.press('ArrowDown');
  await expect(plan.checkbox('Action 42')).toBeFocused();
  await plan.handle('Action 42').focus();
  for (const key of ['Space', 'End', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await expect(plan.handle('Action 42')).toBeInViewport();
  await plan.drag('Action 499', 'Action 497');

  await screen.byRole('textbox', 'New action', undefined, plan.goal('Goal 1')).evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Pasted one\r\n\r\nPasted\ttwo\r\n');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(page.getByText('Added 2 actions')).toBeVisible();
  await app.synced();
  const { actions } = (await api.get(`/plan/${id}`)).body.aspects[0].goals[0];
  expect(namesOf(actions.slice(-7))).toEqual([
    ...[499, 497, 498, 42, 500].map((number) => `Action ${number}`),
    'Pasted one',
    'Pasted two',
  ]);

  await screen.button('Collapse every goal').click();
  await expect
    .poll(() => plan.outline())
    .toEqual(['Aspect 1', '  Goal 1', '  Goal 2', 'Aspect 2', '  Goal 3', '  Goal 4']);
  await screen.button('Expand everything').click();
  await screen.byRole('searchbox', 'Search actions').fill('action 1234');
  await expect.poll(() => plan.outline()).toEqual(['Aspect 2', '  Goal 3', '    [ ] Action 1234']);
});

test('a row drops where the finger lifts, though the page has not drawn it there', async ({
  app,
  page,
  server,
}) => {
  const { plan } = app;
  await (await server.as()).post('/plan', largePlan(1, 1, 3));
  await app.signIn();
  await page.setViewportSize({ width: 360, height: 1400 });
  await app.plans.open('Large plan');
  await plan.handle('Action 1').hover();
  const { x, y } = await plan.handle('Action 1').boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 35, { steps: 5 });
  await expect(page.getByText('Position 1 of 3')).toBeAttached();
  await plan.handle('Action 3').evaluate((handle) => {
    const clientY = handle.getBoundingClientRect().top + 20;
    for (const type of ['pointermove', 'pointerup'])
      handle.dispatchEvent(new PointerEvent(type, { clientY, bubbles: true }));
  });
  await expect
    .poll(async () => (await plan.outline()).slice(2))
    .toEqual([2, 3, 1].map((number) => `    [ ] Action ${number}`));
});
