import { expectSound } from '#tests/support/expect-sound.ts';
import { addRatings } from '#tests/support/add-ratings.ts';
import { expect, phone, test } from '#tests/support/kit.ts';
import { change } from '#tests/support/rest-client.ts';

const WAVE = '/content/frequency/waves/category/delta/wave/deep-sleep';

const headings = (page, level) => page.getByRole('main').getByRole('heading', { level });

test('she finds a wave, plays both versions, and goes on through tones, sources and gates', async ({
  app,
  page,
}) => {
  const { listen, player } = app;
  await app.signIn();

  await test.step('waves', async () => {
    await listen.show('Waves');
    await page.getByRole('searchbox').fill('DEEP');
    await expect(headings(page, 3)).toHaveText(['Deep sleep', 'Deep meditation']);
    await page.getByRole('searchbox').fill('zzz');
    await listen.button('Clear the search').click();
    await expect(headings(page, 3)).toHaveCount(12);
    await page.getByRole('link', { name: 'Deep sleep' }).click();
    await expect(page).toHaveURL(WAVE);
    await expect(page.getByText('A quiet way to close the day', { exact: true })).toBeVisible();
    for (const version of ['with music', 'pure tone']) {
      await listen.play(`Deep sleep (short) · ${version}`);
      await player.sounds(`Deep sleep (short) · ${version}`);
    }
  });

  await test.step('the circle follows play-all, and a tone has a video', async () => {
    await listen.show('Solfeggio');
    await listen.button('Play all').click();
    await player.sounds('174 Hz');
    await player.press('Next track');
    await expect(page.getByRole('article')).toHaveAccessibleName('285 Hz · Renewal');
    await listen.press('Watch {name}', '528 Hz · Harmony');
    const position = () => page.locator('video').evaluate((video) => video.currentTime);
    await expect.poll(position, { timeout: 30_000 }).toBeGreaterThan(0.3);
    await page.keyboard.press('Escape');
  });

  await test.step('a pure tone repeats when asked, and otherwise clears at its end', async () => {
    const name = '432 Hz · Verdi’s A';
    await listen.show('Pure tones');
    await page.getByRole('searchbox').fill('composer');
    await expect(headings(page, 3)).toHaveText([name]);
    await listen.play(name);
    await player.sounds(name);
    await listen.press('Repeat {name}', name);
    await player.seek(299);
    await expect.poll(() => player.currentTime(), { timeout: 60_000 }).toBeLessThan(100);
    await player.sounds(name);
    await listen.press('Repeat {name}', name);
    await player.seek(299);
    await expect(player.bar).toBeHidden({ timeout: 30_000 });
  });

  await test.step('other sources fold away and have no rating; a gate plays and stops', async () => {
    await listen.show('Other sources');
    await listen.named('heading', 'Steady noise').click();
    await expect(headings(page, 3)).toHaveText([
      'Rain',
      'Sea',
      'Wind',
      'Stream',
      'Fire',
      'Night',
      'Forest',
    ]);
    await listen.press('About {name}', 'Rain');
    await expect(listen.dialog).toContainText('no thunder');
    await expect(listen.dialog.getByRole('button')).toHaveCount(1);
    await page.keyboard.press('Escape');
    await listen.show('Gate');
    await page.getByRole('main').getByRole('link', { name: 'Balance gate' }).click();
    await listen.play('Even breath');
    await player.sounds('Even breath');
    await listen.press('Stop {name}', 'Even breath');
    await expect(player.bar).toBeHidden();
  });
});

test('offline, a playlist is made from any tracks, reordered, renamed and trimmed', async ({
  app,
  page,
  network,
  server,
}) => {
  const { listen } = app;
  const [wave, rain, gratitude] = ['Summit · with music', 'Rain', 'Gratitude'];
  await app.signIn('member');
  await app.readyOffline();
  await network.offline();
  await network.serverDown();
  await listen.show('Playlists');
  await listen.enter('New playlist', 'Mixed');
  await listen.addFromPicker('Mixed', [wave, rain, gratitude]);
  await listen.choose(gratitude, 'Move up');
  await expect(listen.tracksOf('Mixed')).toHaveText([wave, gratitude, rain]);
  await listen.drag(gratitude, wave);
  await expect(listen.tracksOf('Mixed')).toHaveText([gratitude, wave, rain]);
  await listen.choose(rain, 'Remove');

  await listen.choose('Mixed', 'Rename');
  await listen.enter('Playlist name', '');
  await listen.choose('Mixed', 'Rename');
  await listen.enter('Playlist name', 'هدوء المساء');
  await expect(listen.dialog.getByRole('alert')).toContainText('You already have a playlist named');
  await listen.enter('Playlist name', 'Evening');
  await expect(listen.tracksOf('Evening')).toHaveText([gratitude, wave]);
  await listen.enter('New playlist', 'evening');
  await expect(page.getByRole('alert')).toHaveText('You already have a playlist named “evening”.');
  await listen.choose('Evening', 'Delete');
  await listen.enter('New playlist', 'Evening');
  await page.goto('/trash');
  await listen.button('Restore', undefined, listen.named('listitem', 'Evening')).click();
  await listen.show('Playlists');
  await expect(listen.named('region', 'Evening (2)')).toBeVisible();

  await network.online();
  await app.synced();
  const { body } = await (await server.as('member')).get('/playlist');
  const { tracks } = body.find(({ name }) => name === 'Evening (2)');
  expect(tracks.map(({ name }) => name)).toEqual([gratitude, wave]);
});

test('a track that has left the catalogue is marked and skipped, and the rest repeat', async ({
  app,
  server,
}) => {
  const tracks = ['root', 'elbow', 'heart'].map((entityId) => ({ entityName: 'chakra', entityId }));
  // A queued change is not checked against the catalogue, which may have changed since.
  await (await server.as('friend')).sync([change('POST', '/playlist', { name: 'Old', tracks })]);
  await app.signIn();
  await app.listen.show('Playlists');
  await expect(app.listen.tracksOf('Old').nth(1)).toHaveText('No longer in the catalogue');
  await app.listen.press('Repeat {name}', 'Old');
  await app.player.sounds('Root chakra');
  await app.player.press('Next track');
  await app.player.sounds('Heart chakra');
  await app.player.seek(299);
  await app.player.sounds('Root chakra');

  await test.step('Fr leads to the playlist that plays, and not to the newest', async () => {
    await app.listen.enter('New playlist', 'Newer');
    await app.page.getByRole('button', { name: /^Fr: / }).click();
    await expect(app.listen.tracksOf('Old')).toHaveCount(3);
  });
});

test.describe('ratings', () => {
  // The change to a rating that an Admin has deleted is refused, and is then sent as a new one.
  test.use({ expectedErrors: /status of 404/ });

  test('a review written offline is kept, then sent, changed, paged and moderated', async ({
    app,
    page,
    network,
    server,
    secondDevice,
  }) => {
    const { screen } = app;
    const text = '<b>Calm</b> & slow';
    const reviewsOn = (device) =>
      device.screen.byRole('list', 'Ratings and reviews').getByRole('listitem');
    addRatings(server, 10);
    await app.signIn();
    await app.readyOffline();
    await page.goto(WAVE);
    await expect(reviewsOn(app)).toHaveCount(10);

    await network.offline();
    await screen.button('Write a review').click();
    await expect(screen.button('Send rating')).toBeDisabled();
    await screen.named('radio', '2 out of 5').check();
    await screen.dialog.getByRole('textbox').fill('x'.repeat(601));
    await expect(screen.dialog).toContainText('601 / 600');
    await expect(screen.button('Send rating')).toBeDisabled();
    await screen.dialog.getByRole('textbox').fill(text);
    await screen.button('Send rating').click();
    await expect(screen.dialog.getByRole('alert')).toContainText('This needs a connection.');
    await page.reload();
    await expect(reviewsOn(app)).toHaveCount(10);

    await network.online();
    await screen.button('Write a review').click();
    await screen.button('Send rating').click();
    await expect(reviewsOn(app).first()).toContainText(text);
    await expect(reviewsOn(app).first().locator('time')).toHaveText(/^\d\d-\d\d-\d{4}$/);
    // (10 × 5 + 2) / 11
    await expect(screen.named('img', '4.7 out of 5')).toBeVisible();
    await screen.button('Show more ratings').click();
    await expect(reviewsOn(app)).toHaveCount(11);
    await expect(screen.button('Show more ratings')).toBeHidden();
    await expect(reviewsOn(app).getByRole('button')).toHaveCount(1);

    const admin = await secondDevice('admin');
    await admin.page.goto(WAVE);
    await reviewsOn(admin).filter({ hasText: text }).getByRole('button').click();
    await admin.screen.button('Delete').click();
    await expect(admin.page.getByText('10 ratings')).toBeVisible();

    // Her device still believes that her rating exists.
    await screen.button('Edit your rating').click();
    await screen.named('radio', '5 out of 5').check();
    await screen.button('Send rating').click();
    await expect(page.getByText('5.0', { exact: true })).toBeVisible();
    await screen.button('Edit your rating').click();
    await screen.dialog.getByRole('textbox').fill('Never sent');
    await screen.button('Close').click();
    await screen.button('Delete your rating').click();
    await screen.button('Delete').click();
    await expect(page.getByText('10 ratings')).toBeVisible();
    await screen.button('Write a review').click();
    await expect(screen.dialog.getByRole('textbox')).toHaveValue('');
  });

  test('a wave’s total counts the reviews under it', async ({ app, page, server }) => {
    addRatings(server, 1);
    await app.signIn();
    await app.listen.show('Waves');
    await expect(page.getByText('(1)')).toBeVisible();
    const review = { entityName: 'wave', entityId: 'deep-sleep', rating: 4, description: 'Calm' };
    await (await server.as('member')).post('/rating', review);
    await page.getByRole('link', { name: 'Deep sleep' }).click();
    await expect(page.getByText('2 ratings')).toBeVisible();
  });
});

test('without the catalogue a screen retries, says so, and recovers', async ({
  app,
  page,
  context,
}) => {
  await context.route('**/api/catalogue', (route) => route.abort());
  await app.signIn();
  await page.goto('/content/frequency');
  await expect(app.screen.text('The description could not be fetched.')).toBeVisible();
  await app.listen.show('Pure tones');
  await expect(page.getByRole('alert')).toContainText('Error loading data', { timeout: 30_000 });
  await context.unroute('**/api/catalogue');
  await app.screen.button('Try again').click();
  await expect(headings(page, 3)).toHaveCount(12);
});

test.describe('on a phone, in Arabic', () => {
  test.use({ language: 'ar', viewport: phone });

  test('reviews and the listening dialogs are sound', async ({ app, page, server }) => {
    addRatings(server, 2);
    await app.signIn('member');
    for (const [path, opener] of [
      [WAVE, 'Write a review'],
      ['/content/playlists', 'Add tracks'],
    ]) {
      await page.goto(path);
      await page.locator('main img').first().waitFor();
      await expectSound(page);
      await app.screen.button(opener).click();
      await app.screen.dialog.waitFor();
      await expectSound(page);
    }
  });
});
