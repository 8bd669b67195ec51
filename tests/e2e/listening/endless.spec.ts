import { expect, test } from '#tests/support/kit.ts';
import { EndlessPage } from '#tests/support/pages/endless.ts';
import { FocusPage } from '#tests/support/pages/focus.ts';
import { DownloadsPage, FullPlayer } from '#tests/support/pages/player.ts';

// The worker's answer for a loop that has gone.
test.use({ expectedErrors: /status of 404/ });

const minutesOf = async (endless) => Math.round((await endless.sound())?.frames / 32_000 / 60);

test('rain with a timer, or on repeat, plays from its loop, and without either as its file', async ({
  app,
  page,
}) => {
  const [endless, full] = [new EndlessPage(app), new FullPlayer(app)];
  await app.signIn();
  await app.readyOffline();
  await page.goto('/content/sal-magic/other-sources');
  await app.listen.play('Rain');
  await endless.sounds(/source-rain\.mp3$/);

  await full.open();
  await full.view.getByRole('radio', { name: '60' }).check();
  await endless.sounds();
  expect([await minutesOf(endless), (await endless.sound()).end]).toEqual([60, 'fade']);
  await endless.skipTo(301);
  await endless.sounds();
  await expect(full.byRole('slider', 'Position in the track', undefined, full.view)).toHaveValue(
    /^\d\d?$/,
  );

  await full.byRole('radio', 'No timer').check();
  await endless.sounds(/source-rain\.mp3$/);
  await full.press('Repeat');
  await endless.sounds();
  expect([await minutesOf(endless), await full.audio('loop')]).toEqual([180, true]);
});

test('Sleep keeps its sound, opens offline on her last choice, and plays on if the worker cannot', async ({
  app,
  page,
  network,
}) => {
  const endless = new EndlessPage(app);
  await app.signIn();
  await app.readyOffline();
  await endless.byRole('link', 'Sleep').click();
  await expect(endless.named('heading', 'Rain')).toBeVisible();
  await endless.byRole('combobox', 'Sound').selectOption({ label: 'Brown noise' });
  await endless.named('radio', '30').check();
  await endless.kept();

  await network.offline();
  await network.serverDown();
  await page.reload();
  await expect(endless.named('heading', 'Brown noise')).toBeVisible();
  await endless.press('Play');
  await endless.sounds();
  expect(await minutesOf(endless)).toBe(30);

  await test.step('at the end of the fade it rests, and Play gives the whole time again', async () => {
    await endless.skipTo(-1);
    await endless.press('Play');
    await expect
      .poll(() => endless.audio.evaluate(({ currentTime }) => currentTime))
      .toBeLessThan(60);
    await endless.sounds();
    expect(await minutesOf(endless)).toBe(30);
  });

  await test.step('a sound that is not here says so', async () => {
    await endless.press('Pause');
    await endless.byRole('combobox', 'Sound').selectOption({ label: 'Fire' });
    await expect(
      endless.text('Not on this device yet. Connect once, or choose another sound.'),
    ).toBeVisible();
    await endless.byRole('combobox', 'Sound').selectOption({ label: 'Brown noise' });
  });

  async function evictLoop() {
    await endless.sounds();
    await expect.poll(() => app.player.currentTime()).toBeGreaterThan(1.5);
    const [{ key }] = (await endless.sound()).loops;
    await new DownloadsPage(app).evict(key);
    await endless.skipTo(9000);
  }

  await test.step('a loop that is evicted in mid-play is made again', async () => {
    await endless.press('Play');
    await endless.byRole('radio', 'All night').check();
    await expect.poll(() => minutesOf(endless)).toBe(180);
    await evictLoop();
    await expect.poll(() => app.player.currentTime(), { timeout: 60_000 }).toBeLessThan(9000);
  });

  await test.step('if the worker still has nothing, the page makes a short file and loops it', async () => {
    await page.evaluate(() => (Cache.prototype.put = async () => undefined));
    await evictLoop();
    await endless.sounds(/^blob:/);
    await expect(endless.audio).toHaveJSProperty('loop', true);
  });
});

test('a mix is made and heard as it changes, reaches another device, and plays offline under a story', async ({
  app,
  page,
  network,
  secondDevice,
}) => {
  const endless = new EndlessPage(app);
  const { dialog } = app.screen;
  await app.signIn();
  await app.readyOffline();
  await app.listen.show('Mixes');
  await endless.enter('New mix', 'Study');
  await endless.button('Play {name}', { name: 'Study' }, dialog).click();
  await endless.sounds();
  await endless.button('Add a sound').click();
  await endless.named('button', 'Brown noise').click();
  await endless.byRole('slider', 'Level of {name}', { name: 'Rain' }).fill('25');
  const gains = async () => (await endless.sound())?.loops.map(({ gain }) => gain);
  await expect.poll(gains, { timeout: 60_000 }).toEqual([0.25, 0.5]);
  await endless.sounds();
  await page.goBack();
  await app.player.press('Stop');
  await app.synced();

  const laptop = await secondDevice();
  const there = new EndlessPage(laptop);
  await laptop.readyOffline();
  await laptop.listen.show('Mixes');
  await expect(there.named('region', 'Study')).toContainText('Rain · Brown noise');
  await there.button('Download {name}', { name: 'Study' }).click();
  await there.button('Download', undefined, there.dialog).click();
  await expect(there.button('Remove download')).toBeVisible({ timeout: 120_000 });

  await network.serverDown();
  await laptop.page.goto('/content/affirmation/createpossibility/story?open=new');
  await there.byRole('textbox', 'Name').fill('A calm exam');
  await there.named('button', '5 minutes').click();
  await there.byRole('combobox', 'Sound').selectOption({ label: 'Study' });
  await there.button('Create story').click();
  await there.button('Start the story').click();
  await there.sounds();
  expect((await there.sound()).loops.map(({ gain }) => gain)).toEqual([0.25, 0.5]);
  await there.button('End the story').click();
  await expect(laptop.player.bar).toBeHidden();
});

test('Focus runs on an action through a reload, ends with a chime, and logs its minutes once', async ({
  app,
  page,
  network,
  server,
}) => {
  const endless = new EndlessPage(app);
  await app.signIn();
  await app.readyOffline();
  await page.goto('/portal?add=true');
  await endless.dialog.getByRole('textbox').fill('Write the report');
  await page.keyboard.press('Enter');
  await app.synced();
  await network.serverDown();

  await page.goto('/focus');
  await expect(endless.byRole('timer', 'Time left')).toHaveText('25:00');
  await endless.byRole('combobox', 'Action').selectOption({ label: 'Write the report' });
  await endless.byRole('combobox', 'Sound').selectOption({ label: 'Silence' });
  await endless.byRole('textbox', 'Minutes').fill('0');
  await expect(endless.button('Play')).toBeDisabled();
  await endless.byRole('textbox', 'Minutes').fill('٤٠');
  await endless.press('Play');
  await endless.sounds();
  expect([await minutesOf(endless), (await endless.sound()).end]).toEqual([40, 'chime']);

  const logged = endless.byRole('region', 'The last seven days').getByRole('listitem');
  await endless.skipTo(12 * 60 + 10);
  await expect(endless.byRole('timer', 'Time left')).toHaveText(/^27:/);
  await page.reload();
  await expect(logged).toHaveText([/Write the report.*12 minutes/]);
  await endless.press('Play');
  await endless.sounds();
  expect(await minutesOf(endless)).toBe(28);
  await endless.skipTo(-1);
  await expect(app.player.bar).toBeHidden();
  await expect(logged).toHaveText([/Write the report.*40 minutes/]);

  await network.online();
  await app.synced();
  const { times } = (await (await server.as()).get('/focus-log')).body;
  expect(times).toMatchObject([{ name: 'Write the report', minutes: 40 }]);
  await page.goto(`/review?week=${times[0].date}`);
  await expect(endless.byRole('list', 'Focus time')).toHaveText(/Write the report.*40 minutes/);
});

test('a film plays over a mix, turns its posters by it, and takes a track again', async ({
  app,
  page,
  server,
}) => {
  const endless = new EndlessPage(app);
  const focus = new FocusPage(app);
  const member = await server.as('member');
  const [{ id, title: name }] = (await member.get('/film')).body;
  async function chooseMusic(music) {
    await endless.button('Options for {name}', { name }).click();
    await endless.byRole('menuitem', 'Edit').click();
    await endless.byRole('tab', 'Music').click();
    await endless.dialog.getByRole('radio', { name: music }).check();
    await endless.button('Save').click();
    await app.synced();
  }
  const stored = async () => (await member.get(`/film/${id}`)).body.mix?.name;

  await app.signIn('member');
  await app.readyOffline();
  await focus.show();
  await chooseMusic('Deep work');
  await expect.poll(stored).toBe('Deep work');
  await endless.press('Play {name}', { name });
  await endless.sounds();
  await focus.seek(11);
  await expect(endless.dialog).toContainText('2 of 2');
  await expect.poll(async () => (await endless.sound())?.from).toBeGreaterThanOrEqual(11 * 32_000);
  await page.goBack();
  await expect(app.player.bar).toBeHidden();

  await chooseMusic(/^174/);
  await expect.poll(stored).toBeUndefined();
});
