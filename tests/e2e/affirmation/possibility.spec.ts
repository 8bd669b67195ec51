import sharp from 'sharp';
import { expectSound } from '#tests/support/expect-sound.ts';
import { expect, phone, test } from '#tests/support/kit.ts';

const hub = '/content/affirmation/createpossibility';

test.use({ viewport: phone, timezoneId: 'UTC' });

/** The address and state of every audio element that is sounding. */
const sounding = (page) =>
  page
    .locator('audio')
    .evaluateAll((all) =>
      all
        .filter((one) => !one.paused && one.currentTime > 0)
        .map((one) => `${one.src.split('/').at(-1)} loop=${one.loop}`),
    );

async function openTool(page, name) {
  await page.goto(hub);
  await page.getByRole('main').getByRole('link', { name }).click();
}

test('a story made offline runs in silence, on a timer that outlasts a reload, and has music on a second device', async ({
  app,
  page,
  network,
  secondDevice,
}) => {
  const { screen } = app;
  const timer = page.getByRole('timer');
  await app.signIn();
  await app.readyOffline();
  await network.offline();
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks += 1;
      return { release: () => (window.locks -= 1) };
    };
  });
  await openTool(page, 'New story');
  await screen.button('New story').click();
  await screen.byRole('textbox', 'Name').fill('By the sea');
  const buffer = await sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await screen.dialog
    .locator('[type=file]')
    .setInputFiles({ name: 'sea.png', mimeType: 'image/png', buffer });
  await screen.button('Remove picture').click();
  await screen.button('Undo').click();
  await expect(screen.button('Change picture')).toBeVisible();
  await screen.named('button', '5 minutes').click();
  await screen.named('button', '5 minutes').click();
  await screen.button('Create story').click();
  await expect(screen.text('Choose how long the story lasts.')).toBeVisible();
  await page.reload();
  await screen.named('button', '10 minutes').click();
  await screen.button('Create story').click();
  await screen.button('Edit {name}', { name: 'By the sea' }).click();
  await screen.named('button', '5 minutes').click();
  await screen.byRole('textbox', 'Name').fill('At the sea');

  const start = Date.now();
  await page.clock.setFixedTime(start);
  await screen.button('Start the story', undefined, screen.dialog).click();
  await expect(timer).toHaveText('5:00');
  await expect(screen.dialog.getByRole('listitem')).toHaveText([
    'I love you',
    'Forgive me',
    'I am sorry',
    'Thank you',
  ]);
  await expect(screen.dialog).toContainText('The music is not on this device yet');
  await expectSound(page);
  await page.clock.setFixedTime(start + 299_000);
  await page.reload();
  await expect(timer).toHaveText('0:01');
  // The music's download holds one too, until it finds that there is no network.
  await expect(app.sync.indicator).toHaveAttribute('data-sync', 'offline');
  await expect.poll(() => page.evaluate('locks')).toBe(1);
  await page.clock.setFixedTime(start + 300_000);
  await expect(screen.dialog).toBeHidden();
  await expect.poll(() => page.evaluate('locks')).toBe(0);

  await network.online();
  await page.reload();
  await app.synced();
  const laptop = await secondDevice();
  await laptop.page.goto(`${hub}/story`);
  const card = laptop.screen.named('region', 'At the sea');
  await expect(card.locator('img')).toHaveJSProperty('naturalWidth', 60, { timeout: 30_000 });
  await laptop.screen.button('Start the story').click();
  await expect
    .poll(() => sounding(laptop.page), { timeout: 30_000 })
    .toEqual(['story.mp3 loop=true']);
  await laptop.screen.button('End the story').click();
  expect(await sounding(laptop.page)).toEqual([]);
  await laptop.screen.button('Delete {name}', { name: 'At the sea' }).click();
  await expect(screen.text('No stories yet')).toBeVisible();
});

test('a magic goal and a problem are worked through offline, across reloads, and reach a second device', async ({
  app,
  page,
  network,
  secondDevice,
}) => {
  const { screen } = app;
  const fill = (label, text) => screen.byRole('textbox', label).last().fill(text);
  const send = () => screen.button('Send').click();
  const name = 'Run a race';
  await app.signIn();
  await app.readyOffline();
  await openTool(page, 'Transfiguration magic');
  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match('/media/audio/magic.mp3'))), {
      timeout: 60_000,
    })
    .toBe(true);
  await network.offline();
  await network.serverDown();

  const start = Date.now();
  const today = new Date(start).toLocaleDateString('en-GB', { timeZone: 'UTC' });
  await page.clock.setFixedTime(start);
  await send();
  await expect(page.getByRole('alert')).toHaveText('Your goal must not be empty.');
  await screen.enter('Your goal', name);
  await expect(screen.text('Breathe slowly, and let your shoulders drop.')).toBeVisible();
  await expect.poll(() => sounding(page)).toEqual(['magic.mp3 loop=true']);
  await send();
  await fill('Activities', 'Three runs a week');
  await page.clock.setFixedTime(start + 10_000);
  await page.reload();
  await expect(screen.text('See the place where it has come true.')).toBeVisible();
  await send();
  await fill('Obstacle', 'Rain');
  await fill('Solution', 'A coat');
  await screen.button('Add another obstacle').click();
  await page.keyboard.type('Heat');
  await send();
  await expect(page.getByRole('alert')).toHaveText('Solution must not be empty.');
  await fill('Solution', 'Dawn');
  await send();
  await fill('Note', 'I can');
  await screen.button('Save').click();
  await expect(screen.byRole('tab', 'Magic box')).toHaveAttribute('aria-selected', 'true');
  expect(await sounding(page)).toEqual([]);

  await screen.button('Answer again: {name}', { name }).click();
  await fill('Note', 'I did');
  await page.reload();
  await expectSound(page);
  await screen.button('Save').click();
  const tick = screen.byRole('checkbox', 'Achieved: {name}', { name });
  await tick.check();
  await expect(tick).toBeDisabled();
  await expect(page.getByRole('row', { name }).getByText(today)).toHaveCount(2);
  await screen.choose(name, 'Mark as not achieved');
  await expect(tick).not.toBeChecked();

  await openTool(page, 'Problem solving');
  await screen.button('New problem').click();
  await expect(screen.dialog.getByRole('textbox')).toBeFocused();
  for (const text of ['', 'Why am I late?', '', 'Be on time', 'I sleep late']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  await page.keyboard.type('Sleep at ten');
  await page.reload();
  await screen.button('Start over').click();
  await screen.button('Undo').click();
  await screen.button('Next').click();
  await fill('What prevents you?', 'Hm');
  await screen.byRole('checkbox', 'Nothing prevents me').check();
  await expect(screen.button('Send')).toBeDisabled();
  await fill('What prevents you?', '');
  await send();
  await app.waiting(5);

  await network.online();
  await page.reload();
  await app.synced();
  const laptop = await secondDevice();
  const there = laptop.screen;
  await laptop.page.goto(`${hub}/problem`);
  await there.button('View').click();
  await expect(there.dialog.getByRole('definition')).toHaveText([
    'Why am I late?',
    'Be on time',
    /Be on time.*I sleep late.*Sleep at ten/,
    'Sleep at ten',
    today.replaceAll('/', '-'),
  ]);
  await there.button('Close').click();
  await there.button('Delete {name}', { name: 'Why am I late?' }).click();
  await expect(screen.text('No problems here yet')).toBeVisible();

  await laptop.page.goto(`${hub}/magic?box=true`);
  await there.named('button', name).click();
  for (const shown of [
    'Close your eyes',
    'Three runs a week',
    /Rain.*A coat.*Heat.*Dawn/,
    'I did',
  ]) {
    await there.button('Next').click();
    await expect(there.dialog).toContainText(shown);
  }
  await there.button('Finish').click();
  await there.button('Delete {name}', { name }).click();
  await expect(there.text('The magic box is empty')).toBeVisible();
});
