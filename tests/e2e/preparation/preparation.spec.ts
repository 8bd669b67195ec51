import { expectSound } from '#tests/support/expect-sound.ts';
import { desktop, expect, phone } from '#tests/support/kit.ts';
import { PreparationPage } from '#tests/support/pages/preparation.ts';
import { arabic, english, missionBody } from '#tests/support/sample-preparation.ts';
import { test } from '#tests/support/with-mail.ts';

async function goOffline(app, network, tool, look?) {
  await app.signIn();
  await app.readyOffline();
  await network.offline();
  await network.serverDown();
  const page = new PreparationPage(app, look);
  await page.show(tool);
  return page;
}

async function onSecondDevice(app, network, secondDevice, tool) {
  await network.online();
  await app.synced();
  const page = new PreparationPage(await secondDevice());
  await page.show(tool);
  return page;
}

test.describe('in English, offline and then on a second device', () => {
  test.use({ viewport: desktop, permissions: ['clipboard-read', 'clipboard-write'] });
  const { values, aspects, wishes, mission } = english;

  test('ten values are ranked, through a reload and an undo', async ({
    app,
    network,
    secondDevice,
  }) => {
    const tool = await goOffline(app, network, 'purposes');
    await tool.button('New purpose').click();
    await tool.byRole('link', 'New matrix').click();
    await tool.enter('Matrix name', 'This year');
    await expect(tool.valueField(0)).toBeFocused();
    await app.page.keyboard.type('cour');
    await tool.named('button', 'Courage').click();
    await tool.valueField(1).fill('COURAGE');
    await app.page.keyboard.press('Enter');
    await expect(tool.text('“{name}” is already in the list.', { name: 'COURAGE' })).toBeVisible();
    await expect(tool.button('Next')).toBeDisabled();
    await app.page.reload();
    await tool.typeValues(values.filter((value) => value !== 'Courage').toReversed(), 1);

    await expect(tool.pair).toHaveText(['Joy', 'Courage']);
    await tool.pair.first().click();
    await app.page.reload();
    await tool.press('Undo');
    await tool.rank(values);
    await expect(tool.items('Values')).toHaveText(values);

    await tool.press('Copy');
    await expect(tool.text('Copied')).toBeVisible();
    expect(await app.page.evaluate(() => navigator.clipboard.readText())).toContain(
      'This year\n\n1. Truth\n2. Family\n',
    );
    await app.page.emulateMedia({ media: 'print' });
    await expect(app.page.getByRole('article').getByRole('listitem')).toHaveCount(10);
    await expect(tool.dialog).toBeHidden();
    await app.page.emulateMedia({ media: 'screen' });
    await tool.close();
    await tool.choose('This year', 'Duplicate');

    const other = await onSecondDevice(app, network, secondDevice, 'values');
    await other.open('This year (copy)');
    await expect(other.items('Values')).toHaveText(values);
  });

  test('a purpose is written, started again, brought back and archived', async ({
    app,
    server,
    network,
    secondDevice,
  }) => {
    const friend = await server.as('friend');
    await friend.post('/value', { name: 'Mine', values, ranked: true });
    const tool = await goOffline(app, network, 'purposes');
    await tool.newPurpose('My life');
    await expect(tool.button('Next')).toBeDisabled();
    await app.page.keyboard.press('Escape');
    await app.page.evaluate(() => document.activeElement.blur());
    await app.page.keyboard.press('Escape');
    await app.page.mouse.click(5, 5);
    await tool.writeTargets(aspects);
    await expect(tool.top.getByRole('checkbox')).toHaveCount(6);
    await expect(tool.named('checkbox', 'More time')).toHaveCount(0);
    await tool.press('Later');
    await tool.open('My life');
    await tool.finishPurpose(['A calm home', 'Teach others'], 'Mine');
    const message =
      'My purpose is to live a life guided by Truth, Family, and Health, and to bring about:\n• A calm home\n• Teach others';
    await expect(tool.byRole('textbox', 'Purpose message')).toHaveValue(message);

    await tool.press('Aspects');
    await tool.press('Later');
    await tool.open('My life');
    await expect(tool.byRole('textbox', 'Purpose message')).toHaveValue(message);

    await tool.press('Options for {name}', { name: 'My life' });
    await tool.byRole('menuitem', 'Start again').click();
    await expect(tool.button('Choose aspects')).toBeVisible();
    await tool.button('Undo').click();
    await expect(tool.byRole('textbox', 'Purpose message')).toHaveValue(message);
    await app.page.mouse.click(5, 5);
    await tool.choose('My life', 'Move to the archive');
    await expect(tool.named('button', 'My life')).toBeHidden();

    const other = await onSecondDevice(app, network, secondDevice, 'purposes');
    await other.byRole('tab', 'Archive').click();
    await other.choose('My life', 'Restore');
    await other.byRole('tab', 'Purposes').click();
    await other.open('My life');
    await expect(other.byRole('textbox', 'Purpose message')).toHaveValue(message);
  });

  test('pasted wishes are narrowed to twenty and then to ten', async ({
    app,
    network,
    secondDevice,
  }) => {
    const tool = await goOffline(app, network, 'visions');
    await tool.newWishList('Some day', [...wishes.slice(0, 20), `- ${wishes[0]}`]);
    await expect(tool.button('Choose your vision')).toBeDisabled();
    await tool.enter('I wish to…', wishes[20]);
    await tool.press('Choose your vision');
    await tool.pick(wishes.slice(0, 2));
    await app.page.reload();
    await tool.named('button', wishes[0], tool.byRole('region', 'Top 20')).click();
    await expect(tool.button('Next')).toBeDisabled();
    const top10 = wishes.slice(11, 21).toReversed();
    await tool.chooseVision(wishes.slice(2, 21), top10);

    const other = await onSecondDevice(app, network, secondDevice, 'visions');
    await other.named('button', 'Some day', other.byRole('region', 'Completed visions')).click();
    await expect(other.items('Top 10')).toHaveText(top10);
    await other.press('All wishes');
    await expect(other.top.getByRole('listitem')).toHaveCount(21);

    await test.step('a deleted wish leaves the ten, and another takes its place', async () => {
      await other.show('visions');
      await other.choose('Some day', 'Edit');
      await other.press('Delete {name}', { name: top10[0] });
      await other.press('Later');
      await other
        .named('button', 'Some day', other.byRole('region', 'Visions in progress'))
        .click();
      await other.pick([wishes[2]]);
      await other.press('Save');
      await expect(other.items('Top 10')).toHaveText([...top10.slice(1), wishes[2]]);
    });
  });

  test('a mission gets its note, becomes a plan and is mailed', async ({
    app,
    network,
    secondDevice,
    mailbox,
  }) => {
    const tool = await goOffline(app, network, 'missions');
    await tool.beginMission(mission);
    await app.page.reload();
    await tool.close();
    await tool.button('Undo').click();
    await tool.fillMission(mission);
    await expect(tool.named('checkbox', 'Patience')).toBeDisabled();
    await app.page.getByLabel('Due date').fill('2020-01-01');
    await expect(tool.text('The date cannot be in the past.')).toBeVisible();
    await expect(tool.button('Save')).toBeDisabled();
    await app.page.getByLabel('Due date').fill('2099-03-01');
    await tool.saveMission();
    await tool.close();
    await tool.choose(mission.name, 'Edit');
    await tool.enter('Mission name', 'Year of art');
    await tool.press('Next');
    await tool.press('Next');
    await tool.saveMission();
    await tool.press('Make a plan from this mission');
    await app.screen.byRole('textbox', 'New aspect').waitFor();
    await expect(app.page.getByText('Learn Spanish')).toBeVisible();
    await expect(app.page).toHaveURL(/salplan\/.+/);

    const other = await onSecondDevice(app, network, secondDevice, 'missions');
    await other.open('Year of art');
    await other.press('verb|E-mail');
    const { subject, text, html } = await mailbox.next('friend@masar.test');
    expect(subject).toBe('Year of art');
    expect(text).toContain('“Year of art”. I commit to it from today until March 1, 2099.');
    expect(text).toContain('• Finish <b>the</b> book');
    expect(html).not.toContain('<b>');
  });

  test('a reader can only look, and an editor can edit but not delete or share', async ({
    app,
    server,
  }) => {
    const owner = await server.as('member');
    for (const [path, entityName, permission, body] of [
      ['/mission', 'mission', 'read', { ...missionBody, note: 'Keep going' }],
      ['/message', 'message', 'update', { name: 'Ours' }],
    ]) {
      const entityId = (await owner.post(path, body)).body.id;
      const accessorEmails = ['friend@masar.test'];
      await owner.post('/shared/bulk', { entityName, entityId, permission, accessorEmails });
    }
    await app.signIn();
    const tool = new PreparationPage(app);
    await tool.show('missions');
    await tool.open(mission.name);
    await expect(tool.top.getByText('member@masar.test')).toBeVisible();
    await expect(tool.top.getByText('Keep going')).toBeVisible();
    await expect(tool.top.getByRole('textbox')).toHaveCount(0);
    await tool.press('Options for {name}', { name: mission.name });
    await expect(app.page.getByRole('menuitem')).toHaveText(['Duplicate', 'Remove from my list']);

    await tool.show('purposes');
    await tool.open('Ours');
    await expect(tool.button('Choose aspects')).toBeVisible();
    await expect(tool.byRole('list', 'Steps')).toHaveCount(0);
    await tool.close();
    await tool.button('Options for {name}', { name: 'Ours' }).click();
    await expect(app.page.getByRole('menuitem')).toHaveText([
      'Rename',
      'Duplicate',
      'Remove from my list',
    ]);
  });
});

test.describe('in Arabic, at 360 px', () => {
  test.use({ language: 'ar', viewport: phone });

  test('an unranked matrix gives a purpose no top three', async ({ app, server }) => {
    const friend = await server.as('friend');
    const { id } = (await friend.post('/value', { name: 'قيمي', values: arabic.values })).body;
    const purpose = (await friend.post('/message', { name: 'غايتي', step: 3 })).body;
    await friend.put(`/message/${purpose.id}/values`, { id });
    await app.signIn();
    const tool = new PreparationPage(app);
    await tool.show(`purposes?open=${purpose.id}`);
    await expect(tool.byRole('heading', 'My values, not ranked yet')).toBeVisible();
    await tool.press('Values');
    await expect(tool.top.getByRole('radio')).toBeDisabled();
    await tool.byRole('link', 'Rank it first').click();
    await expect(tool.pair).toHaveCount(2);
  });

  test('the landing page leads through all four tools', async ({ app, network }) => {
    const { values, aspects, wishes, mission } = arabic;
    const audited = ['matrix-form', 'ranking', 'aspects', 'purpose', 'top-ten', 'goals', 'mission'];
    const tool = await goOffline(app, network, '', async (name) => {
      const overflow = await tool.top.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth);
      expect(overflow, `sideways scroll in ${name}`).toBe(0);
      if (audited.includes(name)) await expectSound(app.page);
    });
    async function next(count, task) {
      await expect(tool.text('{count} of 5 steps done', { count })).toBeVisible();
      await expect(tool.text(task)).toBeVisible();
      await tool.button('Start').click();
    }
    async function back() {
      await tool.close();
      await app.page.goBack();
    }

    await expect(app.page.getByText('قبل التخطيط، معرفة')).toBeVisible();
    await next(0, 'Rank your ten values');
    await tool.newMatrix('قيمي', values);
    await expect(tool.items('Values')).toHaveText(values);
    await back();

    await next(1, 'Write your purpose');
    await tool.newPurpose('غايتي');
    await tool.writeTargets(aspects);
    await tool.finishPurpose(['عمل أحبه'], 'قيمي');
    await expect(tool.byRole('textbox', 'Purpose message')).toHaveValue(
      /قوامها الصدق والأسرة والصحة،/,
    );
    await back();

    await next(2, 'Turn your wishes into a vision');
    await tool.newWishList('أمنياتي', wishes);
    await tool.press('Choose your vision');
    await tool.chooseVision(wishes.slice(0, 20), wishes.slice(0, 10));
    await back();

    await next(3, 'Set this year’s mission');
    await tool.beginMission(mission);
    await tool.fillMission(mission);
    await tool.saveMission();
    await expect(tool.byRole('textbox', 'Mission note')).toHaveValue(
      /هدفي المالي: صندوق للطوارئ \(6,000\)/,
    );
    await back();
    await next(4, 'Give your plan its first action');
  });
});
