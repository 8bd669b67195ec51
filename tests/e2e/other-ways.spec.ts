import { sidewaysScrollOf } from '#tests/support/expect-sound.ts';
import { expect, phone, test } from '#tests/support/kit.ts';
import { DEMO_PASSWORD } from '#tests/support/server-process.ts';
import { allRoutes } from '#tests/support/sweep.ts';

const MOST_TABS = 120;

test.use({ language: 'ar', viewport: phone });

test('she logs in, plans, ticks and listens by keyboard alone', async ({ app, page, t }) => {
  const { screen } = app;
  const { keyboard } = page;
  async function reach(control) {
    await control.waitFor();
    for (let tabs = 0; tabs < MOST_TABS; tabs += 1) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
  }
  async function enter(control, text = '') {
    await reach(control);
    if (text) await keyboard.insertText(text);
    await keyboard.press('Enter');
  }
  const field = (name) => screen.byRole('textbox', name);
  const mainLink = (name) =>
    screen.byRole('link', name, undefined, screen.byRole('navigation', 'Main'));

  await page.goto('/login');
  await reach(field('E-mail'));
  await keyboard.insertText('friend@masar.test');
  await enter(page.getByLabel(t('Password'), { exact: true }), DEMO_PASSWORD);
  await enter(mainLink('Plans'));
  await enter(field('New plan'), 'عامي');
  await enter(field('New aspect'), 'الصحة');
  await enter(field('New goal'), 'الجري');
  await enter(field('New action'), 'شراء حذاء');
  await reach(app.plan.checkbox('شراء حذاء'));
  await keyboard.press('Space');
  await expect(app.plan.checkbox('شراء حذاء')).toBeChecked();

  await enter(mainLink('Today'));
  await enter(screen.button('Quick add'));
  await enter(field('Action name'), 'المشي');
  await enter(page.getByRole('button', { name: /^المشي/ }));
  await enter(screen.button('Make it repeat'));
  // It was due today, which must not be the habit's last day.
  await expect(screen.byRole('list', 'Next dates').getByRole('listitem')).toHaveCount(3);
  await enter(screen.button('Save'));
  await expect(screen.dialog.getByLabel(t('End date'), { exact: true })).toHaveValue('');
  // The focus outlives a deleted row, a screen and a button that is disabled.
  const focused = page.locator('main :focus');
  await enter(screen.button('Delete'));
  await expect(screen.dialog).toBeHidden();
  await expect(focused).toBeVisible();
  await enter(screen.byRole('link', 'Upcoming'));
  await expect(focused).toHaveText(t('Upcoming'));
  await enter(screen.named('button', 'التالي'));
  await enter(screen.button('Earlier'));
  await expect(focused.getByRole('button')).toHaveCount(2);

  await enter(mainLink('Calm'));
  await enter(page.getByRole('main').getByRole('link', { name: t('Chakras') }));
  await enter(screen.button('Play {name}', { name: 'شاكرا القلب' }));
  await app.player.sounds('شاكرا القلب');
});

test('at 200% text size no screen of the portal scrolls sideways', async ({
  app,
  page,
  context,
}) => {
  const cdp = await context.newCDPSession(page);
  await cdp.send('Page.enable');
  await cdp.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await app.signIn('member');
  await app.readyOffline();
  await expect(page.locator('body')).toHaveCSS('font-size', '32px');
  const inPortal =
    /^\/(content\/[^$]+|portal|upcoming|inbox|journal|review|start|calm|sleep|focus|breathe|settings|more|sync|trash|downloads|flight|data)$/;
  const tooWide = [];
  for (const href of allRoutes.filter((route) => inPortal.test(route))) {
    await page.evaluate((to) => window.__TSR_ROUTER__.navigate({ href: to }), href);
    await page.getByRole('heading', { level: 1 }).waitFor();
    if (await sidewaysScrollOf(page)) tooWide.push(href);
  }
  await app.plans.open('خطتي لهذا العام');
  expect([tooWide, await sidewaysScrollOf(page)]).toEqual([[], 0]);
});
