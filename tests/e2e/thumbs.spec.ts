import { expect, phone, test as base } from '#tests/support/kit.ts';
import { evening, FullPlayer } from '#tests/support/pages/player.ts';
import { namesOf } from '#tests/support/sample-plan.ts';

const test = base.extend({
  /** Taps the middle of each control's present place, 170 ms apart by the touch screen's own clock. */
  tap: async ({ page }, use) => {
    const cdp = await page.context().newCDPSession(page);
    let timestamp = 0;
    await use(async (...controls) => {
      await controls[0].click({ trial: true });
      const boxes = await Promise.all(controls.map((control) => control.boundingBox()));
      timestamp = Math.max(timestamp, Date.now() / 1000) + 1;
      for (const { x, y, width, height } of boxes) {
        const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
        await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
        timestamp += 0.05;
        await cdp.send('Input.dispatchTouchEvent', {
          type: 'touchEnd',
          touchPoints: [],
          timestamp,
        });
        timestamp += 0.12;
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
    });
  },
  doubleTap: ({ tap }, use) => use((control) => tap(control, control)),
});

test.use({ viewport: phone, hasTouch: true, isMobile: true });

test('a double tap on any kind of control is one act, and quick taps on different rows all count', async ({
  app,
  page,
  server,
  network: _,
  tap,
  doubleTap,
}) => {
  const { screen, plan } = app;
  const api = await server.as();
  const actions = ['One', 'Two', 'Three', 'Four'].map((name) => ({ name }));
  await api.post('/plan', {
    name: 'Year',
    aspects: [{ name: 'A', goals: [{ name: 'G', actions }] }],
  });
  for (const name of ['Sea', 'Hill', 'Sky']) await api.post('/story', { name, duration: 5 });
  const stories = async () => (await app.synced(), namesOf((await api.get('/story')).body).sort());
  await app.signIn();
  await app.synced();

  await test.step('a button whose row slides away, and a toast that names it', async () => {
    await page.goto('/content/affirmation/createpossibility/story');
    await doubleTap(screen.button('Delete {name}', { name: 'Sky' }));
    await expect(screen.text('Deleted “{name}”', { name: 'Sky' })).toBeVisible();
    expect(await stories()).toEqual(['Hill', 'Sea']);
  });

  await test.step('a toast’s button, with another toast behind it', async () => {
    await screen.button('Delete {name}', { name: 'Hill' }).click();
    await doubleTap(screen.button('Undo').last());
    expect(await stories()).toEqual(['Hill', 'Sea']);
  });

  await test.step('a mouse’s double click', async () => {
    await screen.button('Delete {name}', { name: 'Hill' }).dblclick({ delay: 50 });
    expect(await stories()).toEqual(['Sea']);
  });

  await test.step('a link that pushes one history entry', async () => {
    await app.plans.show();
    await doubleTap(app.plans.link('Year'));
    await expect(plan.checkbox('One')).toBeVisible();
    await expect(page.locator('textarea:focus, dialog')).toHaveCount(0);
  });

  await test.step('a checkbox', async () => {
    await doubleTap(plan.checkbox('One'));
    await app.synced();
    await expect(plan.checkbox('One')).toBeChecked();
    await plan.checkbox('Three').evaluate((box) => box.scrollIntoView({ block: 'center' }));
    await tap(plan.checkbox('Three'), plan.checkbox('Two'));
    for (const name of ['Two', 'Three']) await expect(plan.checkbox(name)).toBeChecked();
  });

  await test.step('a menu’s button, and its item', async () => {
    await doubleTap(screen.button('Options for {name}', { name: 'Two' }));
    await doubleTap(screen.byRole('menuitem', 'Details'));
    await expect(screen.dialog).toBeVisible();
  });

  await test.step('a sheet’s button, over the bottom bar', async () => {
    const url = page.url();
    await doubleTap(screen.byRole('button', 'button|Done', undefined, screen.dialog));
    await expect(screen.dialog).toBeHidden();
    expect(page.url()).toBe(url);
  });

  await test.step('a summary', async () => {
    await page.goto('/content/faq');
    await doubleTap(page.locator('main summary').first());
    await expect(page.locator('details[open]')).toHaveCount(1);
  });
});

test('Back closes the top overlay and nothing else, and then leaves the screen', async ({
  app,
  page,
}) => {
  const { screen } = app;
  const back = () => page.evaluate(() => history.back());
  async function expectBackCloses(overlay) {
    await expect(overlay).toBeVisible();
    const { pathname } = new URL(page.url());
    await back();
    await expect(overlay).toBeHidden();
    expect(new URL(page.url()).pathname).toBe(pathname);
  }
  await app.signIn('member');
  await app.listen.show('Playlists');

  await screen.button('Options for {name}', { name: evening.name }).click();
  await expectBackCloses(page.getByRole('menu'));

  await app.listen.play(evening.name);
  const player = new FullPlayer(app);
  await player.open();
  await expectBackCloses(player.view);

  await test.step('after a dialog was closed by its button, one Back leaves', async () => {
    await player.open();
    await player.press('Close');
    await back();
    await page.waitForURL('/calm');
  });

  await test.step('a video', async () => {
    await screen.byRole('link', 'Today', undefined, screen.byRole('navigation', 'Main')).click();
    await page
      .getByRole('button', { name: /^Tutorial/ })
      .first()
      .click();
    await expectBackCloses(page.locator('dialog video'));
  });

  await test.step('a film that was opened by its address, which Back does not reopen', async () => {
    await page.goto('/content/preparation/focus?tab=films');
    await page
      .getByRole('main')
      .getByRole('button', { name: /^Play / })
      .first()
      .click();
    await page.waitForURL(/open=/);
    await page.reload();
    await expectBackCloses(page.locator('dialog[open]'));
    await expect(page).not.toHaveURL(/open=/);
  });

  await test.step('a question over a dialog, then the dialog', async () => {
    await screen.button('Assistant').click();
    await screen.button('Start a chat').click();
    await screen.button('Frequency', undefined, screen.dialog).click();
    await screen.enter('Your question', 'What are chakras?');
    await screen.button('Clear the conversation').click();
    await expectBackCloses(page.locator('dialog[open]').nth(1));
    await page.waitForFunction(() => history.state.isOverlay);
    await expectBackCloses(screen.dialog);
  });
});

test('the app keeps clear of the notch and the keyboard, and asks for lasting storage at a first write', async ({
  app,
  page,
  context,
}) => {
  const { screen } = app;
  await context.addInitScript(() => {
    navigator.storage.persist = async () => (window.isPersisted = true);
    const streams = [];
    window.EventSource = class extends EventSource {
      constructor(url) {
        super(url);
        streams.push(this);
      }
    };
    window.openStreams = () => streams.filter((one) => one.readyState !== one.CLOSED).length;
    window.print = () => (window.streamsAtPrint = window.openStreams());
  });
  await app.signIn();
  await app.synced();
  expect(await page.evaluate(() => window.isPersisted)).toBeUndefined();
  await app.plans.create('Year');
  await page.waitForFunction(() => window.isPersisted);

  await test.step('no stream is open while it prints, which Safari would wait for', async () => {
    await page.waitForFunction(() => window.openStreams() === 1);
    await app.plan.addAspect('Health');
    await app.plan.use('Print');
    expect(await page.evaluate(() => window.streamsAtPrint)).toBe(0);
    await page.keyboard.press('Shift');
    await page.waitForFunction(() => window.openStreams() === 1);
  });

  await test.step('a press outside a menu closes it, with no help from the browser', async () => {
    await screen.button('Options for {name}', { name: 'Health' }).click();
    await expect(page.getByRole('menu')).toBeVisible();
    await page.locator('footer').dispatchEvent('pointerdown');
    await expect(page.getByRole('menu')).toBeHidden();
  });

  await test.step('a sheet rises above a keyboard that leaves 400 px', async () => {
    await screen.button('Feedback').click();
    await screen.dialog.waitFor();
    await page.evaluate(() => {
      Object.defineProperty(visualViewport, 'height', { value: 400, configurable: true });
      visualViewport.dispatchEvent(new Event('resize'));
    });
    const { y, height } = await screen.dialog.boundingBox();
    expect([y >= 0, Math.round(y + height)]).toEqual([true, 400]);
    await screen.button('Close').click();
  });

  await test.step('held sideways, every control is inside the safe area', async () => {
    const cdp = await context.newCDPSession(page);
    await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 59, right: 59 } });
    for (const width of [852, 932]) {
      await page.setViewportSize({ width, height: 400 });
      const outside = await page.locator('a:visible, button:visible').evaluateAll((controls) =>
        controls
          .filter((control) => {
            const { left, right } = control.getBoundingClientRect();
            return left < 59 || right > innerWidth - 59;
          })
          .map((control) => control.outerHTML),
      );
      expect(outside).toEqual([]);
    }
  });
});
