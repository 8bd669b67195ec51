import { expectSound } from '#tests/support/expect-sound.ts';
import { expect, phone } from '#tests/support/kit.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/with-plan.ts';

test.use({ language: 'ar', viewport: phone });

test('offline, own and shared plans are filed and duplicated, and a shared one is only read', async ({
  app,
  page,
  api,
  server,
  network,
  t,
}) => {
  const { plans, plan, screen } = app;
  const owner = await server.as('member');
  const theirs = await addSamplePlan(owner);
  await owner.put(theirs.plan, { name: 'Coaching' });
  await owner.put(theirs.action, { executor: 'Sara', note: 'Size 39' });
  await owner.post('/shared/bulk', {
    accessorEmails: [api.user.email],
    entityName: 'salplan',
    entityId: theirs.ids.plan,
    permission: 'read',
  });
  await plans.open('Coaching');
  await network.offline();

  await test.step('a reader can change nothing', async () => {
    await expect(plan.checkbox('Buy shoes')).toBeDisabled();
    await expect(plan.action('Buy shoes')).toContainText('Size 39');
    await expect(plan.action('Buy shoes').getByRole('button')).toHaveAccessibleName(
      app.t('Comments on “{name}”', { name: 'Buy shoes' }),
    );
    await expect(page.getByRole('main').getByRole('textbox')).toHaveCount(0);
    for (const name of ['Add', 'Start again', 'Share'])
      await expect(screen.button(name)).toBeHidden();
    await screen.button('Options for {name}', { name: 'Coaching' }).click();
    await expect(page.getByRole('menuitem')).toHaveText(
      ['Duplicate', 'Add to a calendar', 'Move to a folder', 'Remove from my list'].map((item) =>
        t(item),
      ),
    );
    await page.keyboard.press('Escape');
    await expectSound(page);
  });

  await plans.show();
  await screen.enter('New folder', 'Work');
  await expect(screen.text('Folder added')).toBeVisible();
  await plans.choose('Year', 'Move to a folder');
  await expectSound(page);
  await screen.named('button', 'Work', screen.dialog).click();
  await plans.choose('Coaching', 'Move to a folder');
  await screen.enter('New folder', 'Clients', screen.dialog);
  await plans.choose('Coaching', 'Duplicate');
  await screen.byRole('combobox', 'Folder', undefined, screen.dialog).selectOption('Work');
  await screen.enter('Plan name', 'My coaching');
  await screen.byRole('combobox', 'Folder').selectOption('Work');
  await plans.create('Next year');
  await plans.show();
  await expect(plans.folder('Work').getByRole('link')).toHaveText([
    'Next year',
    'My coaching',
    'Year',
  ]);
  await expectSound(page);

  await plans.choose('Next year', 'Remove from the folder');
  await expect(screen.text('Plan removed from the folder')).toBeVisible();
  await plans.choose('Clients', 'Delete the folder');
  await expect(plans.folder('Clients')).toBeHidden();
  await expect(plans.link('Coaching')).toBeVisible();
  await screen.button('Undo').click();
  await plans.folder('Work').getByRole('button', { expanded: true }).click();
  await page.reload();
  await expect(page.getByRole('main').getByRole('heading').getByRole('link')).toHaveText([
    'Coaching',
    'Next year',
  ]);

  await network.online();
  await app.synced();
  const [work, clients] = (await api.get('/entity-groups/all')).body;
  expect(namesOf(work.plans)).toEqual(['My coaching', 'Year']);
  expect(work.plans[0].aspects[0].goals[0].actions).toMatchObject([{ executor: 'Sara' }]);
  expect(clients.sharedPlans).toMatchObject([{ entityId: theirs.ids.plan }]);
});
