import { expect, test } from '#tests/support/kit.ts';
import { addSamplePlan } from '#tests/support/sample-plan.ts';

const paste = (field, text) =>
  field.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    input.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

/** These pieces of an element's text, as they are drawn from left to right. */
const drawnOrder = (element, pieces) =>
  element.evaluate((root, pieces) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const lefts = new Map();
    while (walker.nextNode()) {
      for (const piece of pieces) {
        const at = walker.currentNode.data.indexOf(piece);
        if (at < 0) continue;
        const range = document.createRange();
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + piece.length);
        lefts.set(piece, range.getBoundingClientRect().left);
      }
    }
    return [...lefts].sort((a, b) => a[1] - b[1]).map(([piece]) => piece);
  }, pieces);

test.use({ language: 'ar' });

test('a pasted list, an invisible name, a Latin first word and a phone number are read as meant', async ({
  app,
  page,
  server,
}) => {
  const { plan, screen } = app;
  const api = await server.as();
  const sample = await addSamplePlan(api);
  await app.signIn();
  await screen.button('Quick add').click();
  await screen.enter('Action name', '1. Buy string\n\u200f\n- [x] Fix the tap');
  await app.plans.open('Year');

  const field = screen.byRole('textbox', 'New action', undefined, plan.goal('Run'));
  await paste(field, '- [ ] Oil\n- [x] Sow\n٢. تقليم');
  await expect(plan.checkbox('Sow')).toBeChecked();
  await expect(plan.checkbox('Oil')).not.toBeChecked();
  await expect(plan.checkbox('تقليم')).toBeVisible();
  await field.fill('\u200f');
  await expect(field).toHaveValue('');

  const name = 'PDF أرسله إلى +966 50 1234567';
  await field.fill(name);
  await expect(field).toHaveCSS('direction', 'rtl');
  await field.press('Enter');
  const shown = page.locator('bdi', { hasText: name }).first();
  const order = ['+', '966', '50', '1234567', 'أرسله', 'PDF'];
  expect(await drawnOrder(shown, order)).toEqual(order);

  await screen.button('Search').click();
  await screen.byRole('combobox', 'Search everything').fill('أرسله');
  expect(await drawnOrder(screen.dialog.getByRole('option').first(), order)).toEqual(order);
  await screen.byRole('combobox', 'Search everything').fill('string');
  const trail = screen.dialog.getByRole('option').first().locator('small');
  await expect(trail).toHaveText('مهمة · الوارد');
  await screen.button('Close').click();
  await screen.choose(name, 'Delete');
  const groups = order.slice(0, 4);
  expect(await drawnOrder(page.locator('[popover=manual] p').last(), groups)).toEqual(groups);

  await app.synced();
  const inbox = (await api.get('/plan')).body.find(({ id }) => id !== sample.ids.plan);
  expect((await api.get(`/plan/${inbox.id}`)).body.aspects[0].goals[0].actions).toMatchObject([
    { name: 'Buy string', complete: false },
    { name: 'Fix the tap', complete: true },
  ]);
});

test('an account number in Arabic bank instructions keeps the order of its groups', async ({
  app,
  page,
  server,
}) => {
  const ar = 'الحساب 1234 5678 9012\nالهاتف ٠٥٠ ١٢٣ ٤٥٦٧';
  await (await server.as('admin')).put('/admin/settings', { bankInstructions: { ar, en: '' } });
  await app.submitLogin('guest');
  await app.screen.byRole('radio', 'Bank transfer').check();
  const instructions = page.locator('[data-lines=true]');
  for (const order of [
    ['1234', '5678', '9012', 'الحساب'],
    ['٠٥٠', '١٢٣', '٤٥٦٧', 'الهاتف'],
  ])
    expect(await drawnOrder(instructions, order)).toEqual(order);
});
