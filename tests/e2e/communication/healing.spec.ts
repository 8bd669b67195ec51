import { expectSound } from '#tests/support/expect-sound.ts';
import { expect, phone, test } from '#tests/support/kit.ts';
import { HealingPage } from '#tests/support/pages/healing.ts';

test.use({ language: 'ar', viewport: phone, permissions: ['clipboard-read', 'clipboard-write'] });

test('with no network, the guide is searched and a whole session is run and saved', async ({
  app,
  page,
  network,
  server,
  t,
}) => {
  const guide = new HealingPage(app);
  await app.signIn('member');
  await app.readyOffline();
  await network.offline();
  await network.serverDown();

  await test.step('search, in pages of five', async () => {
    await guide.show('/symptoms/female');
    await guide.byRole('searchbox', 'Search the conditions').fill('آلَام');
    await expect(guide.conditions).toHaveText([
      'آلام الأسنان',
      'آلام الأذن',
      'آلام الرقبة',
      'آلام الصدر',
      'آلام البطن',
    ]);
    await guide.button('Next page').click();
    await expect(guide.conditions.first()).toHaveText('آلام الدورة الشهرية');
    await expect(guide.text('Page {page} of {pages}', { page: 2, pages: 5 })).toBeVisible();
    await guide.byRole('searchbox', 'Search the conditions').fill('زرافة');
    await guide.button('Clear the search').click();
  });

  await test.step('the figure by keyboard, and a condition’s buttons', async () => {
    await guide.part('Torso').press('Enter');
    await guide.part('Chest').press('Enter');
    await expect(page).toHaveURL(/female\/abdomen\/chest$/);
    await guide.conditions.getByText('آلام الصدر').click();
    await expect(guide.dialog).toContainText(t('Seek emergency care now for:'));
    await expectSound(page);
    await guide.button('Copy').click();
    await expect(guide.text('Copied')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      'سلامتي أولًا.\nأطلب المساعدة فورًا.\nأستحق الرعاية.',
    );
  });

  await test.step('a session, with a step back and a reload', async () => {
    await guide.show('/session?open=guilt');
    await expect(guide.byRole('combobox', 'Case')).toHaveValue('guilt');
    await guide.enter('How strong is the feeling?', '11');
    await expect(page.locator('form').getByRole('alert')).toHaveText([
      t('{field} must not be empty.', { field: t('Client’s name') }),
      t('The first rating must be a whole number from 0 to 10.'),
    ]);
    await guide.begin({ name: 'سلمي', caseId: 'anger', rating: '٣' });
    await guide.button('Change the rating').click();
    await guide.enter('How strong is the feeling?', '٨');
    await expect(guide.byRole('img', 'Where to tap: {names}', { names: 'الخنصر' })).toBeVisible();
    await guide.next();
    await guide.next();
    await guide.rate(7);
    await expect(guide.step).toContainText('KC15');
    await guide.button('Step back').click();
    await expect(guide.byRole('textbox', 'How strong is it now?')).toHaveValue('7');
    await guide.next();
    await guide.next();
    await expect(guide.text('Enter a whole number from 0 to 10.')).toBeVisible();
    await guide.rate(5);
    await expect(guide.byRole('list', 'Nine-gamut').getByRole('listitem')).toHaveCount(9);
    await expectSound(page);
    await guide.rate(0);
    await expect(guide.step).toHaveText(t('Eye roll'));
    await guide.next();
    await guide.byRole('textbox', 'Note').fill('خلاف مع زميلة');
    await page.reload();
    await guide.button('Save the session').click();
  });

  await test.step('the archive', async () => {
    await expect(guide.sessions).toHaveCount(5);
    await guide.byRole('searchbox', 'Search by name, case or note').fill('زميله');
    await expect(guide.sessions).toHaveText([/سلمي.*الغضب.*من 8 إلى 0.*خلاف مع زميلة/]);
    await guide.button('Delete the session with {name}', { name: 'سلمي' }).click();
    await expect(guide.text('No session matches')).toBeVisible();
    await guide.button('Undo').click();
    await guide.named('button', 'سلمي').click();
    const progress = guide.byRole('list', 'Progress with this person').getByRole('listitem');
    await expect(progress).toHaveText([/9 إلى 5/, /7 إلى 2/, /5 إلى 1/, /8 إلى 0/]);
    await guide.byRole('textbox', 'Note').fill('تصالحتا');
    await guide.button('Close').click();
  });

  await network.online();
  await app.synced();
  const member = await server.as('member');
  await expect
    .poll(async () => (await member.get('/session')).body[0])
    .toMatchObject({
      name: 'سلمي',
      caseId: 'anger',
      firstRating: 8,
      lastRating: 0,
      note: 'تصالحتا',
    });

  await test.step('the affirmation that she picks becomes an intention', async () => {
    await guide.show('/symptoms/male/head/eyes?open=eye-strain');
    await guide.named('checkbox', 'أمنح عينيّ راحة.').check();
    await guide.button('Send as an intention').click();
    await guide.button('Keep the text still').click();
    await expect(
      guide.byRole('region', 'Your intention').getByRole('paragraph').first(),
    ).toHaveText('أمنح عينيّ راحة.');
  });
});

test('a note stays with its client, and a weak session in two tabs is saved once with one rating', async ({
  app,
  page,
  server,
}) => {
  const guide = new HealingPage(app);
  const note = guide.byRole('textbox', 'Note');
  async function reachNote(name) {
    await guide.begin({ name, caseId: 'anger', rating: '3' });
    await guide.button('Just write a note').click();
  }
  await app.signIn();
  await guide.show('/session');
  await reachNote('سلمى');
  await note.fill('عن سلمى وحدها');
  await guide.button('Step back').click();
  await guide.button('Change the rating').click();
  await reachNote('هند');
  await expect(note).toHaveValue('');

  const other = new HealingPage(await app.newTab(new URL(page.url()).pathname));
  await other.button('Save the session').click();
  await expect(other.sessions).toHaveText([/هند.*التقدير الأول: 3/]);
  await page.bringToFront();
  await expect(guide.button('Begin the session')).toBeVisible();
  await reachNote('سلمى');
  await expect(note).toHaveValue('عن سلمى وحدها');
  const friend = await server.as('friend');
  await expect
    .poll(async () => (await friend.get('/session')).body)
    .toMatchObject([{ name: 'هند', note: null, firstRating: 3, lastRating: null }]);
});
