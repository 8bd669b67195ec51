import { expectSound } from '#tests/support/expect-sound.ts';
import { test as base, expect, phone } from '#tests/support/kit.ts';
import { replies, startModel } from '#tests/support/model-stand-in.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  model: async ({}, use) => {
    const model = await startModel();
    await use(model);
    model.stop();
  },
  settings: ({ model }, use) => use({ ...model.settings, ASSISTANT_TIMEOUT_SECONDS: '3' }),
});

test.use({ viewport: phone, language: 'ar' });

test('the assistant streams, survives each failure with a usable input, and searches the FAQ offline', async ({
  app,
  page,
  model,
  network,
  t,
}) => {
  const { screen } = app;
  const field = screen.byRole('textbox', 'Your question');
  const answers = screen.byRole('article', 'Answer');
  const ask = (question, reply?) => {
    model.next.push(reply);
    return screen.enter('Your question', question);
  };
  async function expectFailure(message, question) {
    await expect(screen.dialog.getByRole('alert')).toContainText(t(message), { timeout: 15_000 });
    await expect(field).toBeFocused();
    await expect(field).toHaveValue(question);
  }
  async function openChat() {
    await screen.button('Assistant').click();
    await expect(screen.dialog.locator('summary')).toHaveCount(3);
    await screen.button('Start a chat').click();
  }

  await app.signIn();
  await app.readyOffline();
  const button = await screen.button('Assistant').boundingBox();
  const bar = await screen.byRole('navigation', 'Main').boundingBox();
  expect(button.x + button.width, 'beside the bar’s links').toBeLessThanOrEqual(bar.x);
  expect(button.y, 'below the page and the player').toBeGreaterThanOrEqual(bar.y);

  await openChat();
  await expect(field).toBeHidden();
  await screen.button('Frequency', undefined, screen.dialog).click();
  await ask(
    'مرحبًا',
    replies.whole('**أهلًا**', ' <img src=x> ![صورة](/x.png) [رابط](javascript:alert(1))'),
  );
  await expect(answers.locator('strong')).toHaveText('أهلًا');
  await expect(answers).toContainText('<img src=x>');
  await expect(answers.locator('img, [href]')).toHaveCount(0);
  await expect(field).toBeEnabled();
  await expect(field).toHaveValue('');

  await ask('الأول', replies.busy);
  await expectFailure('The assistant is busy. Try again in a minute.', 'الأول');
  await ask('الثاني', replies.broken('نصف جواب'));
  await expectFailure('The answer was cut off. Try again.', 'الثاني');
  await expect(answers.last()).toContainText(t('Unfinished'));
  await ask('الثالث', replies.silent);
  await expect(screen.byRole('progressbar', 'The assistant is answering')).toBeVisible();
  await expect(field).toBeDisabled();
  await expectFailure('The assistant took too long to answer. Try again.', 'الثالث');
  await expectSound(page);

  await network.offline();
  await network.serverDown();
  await page.reload();
  await openChat();
  await expect(answers).toHaveCount(2);
  await expect(field).toHaveValue('الثالث');
  await ask('نسيت كلمة المرور');
  await expect(answers.last()).toContainText(t('Found in the guide and the FAQ'));
  await expect(answers.last().locator('strong').first()).toContainText('كلمة المرور');
  await expect(field).toHaveValue('');
  // The two that the server holds need a connection, and the one made here does not.
  await screen.button('Clear the conversation').click();
  await screen.button('Delete').click();
  await expect(answers).toHaveCount(2);

  await ask('ما هي الشاكرات؟');
  await answers
    .last()
    .getByRole('link', { name: t('Chakras'), exact: true })
    .click();
  await expect(screen.dialog).toBeHidden();
  await expect(page).toHaveURL(/\/content\/frequency\/chakras$/);
});
