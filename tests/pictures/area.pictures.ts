import { test } from '#tests/support/kit.ts';
import { AffirmationPage } from '#tests/support/pages/affirmation.ts';

const modes = { clear: 'Clear the area', protect: 'Protect the area' };

for (const [language, place] of [
  ['ar', 'بيت أهلي'],
  ['en', 'My parents’ home'],
]) {
  test.describe(language, () => {
    test.use({ language, viewport: { width: 400, height: 900 }, deviceScaleFactor: 2 });

    test('the area screen', async ({ app, page }) => {
      const tools = new AffirmationPage(app);
      await app.signIn();
      await tools.show('/clearandprotect/area');
      const card = page.locator('main div:has(> form)');
      const take = (name) => card.screenshot({ path: `.cache/slides/${name}-${language}.png` });
      async function pointAt(control, name) {
        await page.evaluate(() => document.activeElement.blur());
        await control.evaluate(({ style }) => (style.boxShadow = '0 0 0 5px #ffb300'));
        await take(name);
        await control.evaluate(({ style }) => (style.boxShadow = ''));
      }
      const choice = (legend) => tools.byRole('group', legend).locator('label:has(:checked)');

      for (const [mode, label] of Object.entries(modes)) {
        if (mode === 'protect') {
          await tools.pick('Where', app.t('There'));
          await tools.byRole('textbox', 'Name of the place').fill(place);
        }
        await pointAt(choice('Where'), `${mode}-where`);
        const distance = tools.byRole('textbox', 'Distance in metres');
        await distance.fill(mode === 'clear' ? '10' : '50');
        await pointAt(distance, `${mode}-distance`);
        await tools.pick('What to do', app.t(label));
        await pointAt(choice('What to do'), `${mode}-mode`);
        await tools.button('Start').click();
        await tools.counter(page).last().filter({ hasText: '2' }).waitFor();
        await take(`${mode}-running`);
        await tools.button('Stop').click();
        await tools.answer('OK');
      }
    });
  });
}
