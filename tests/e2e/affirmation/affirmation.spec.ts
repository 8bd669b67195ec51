import { expectSound } from '#tests/support/expect-sound.ts';
import { desktop, expect, phone, test } from '#tests/support/kit.ts';
import { AffirmationPage } from '#tests/support/pages/affirmation.ts';
import { SharesPage } from '#tests/support/pages/shares.ts';

const DAY = 86_400_000;
const expectLit = (indicator, lit) => expect(indicator).toHaveAttribute('data-running', `${lit}`);
const playing = (video) =>
  expect.poll(() => video.evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(0);

test.describe('in English, on a desktop', () => {
  test.use({ viewport: desktop, reducedMotion: 'no-preference' });

  test('calibration gates the tools, and a shared intention starts when it is accepted', async ({
    app,
    page,
    server,
  }) => {
    const tools = new AffirmationPage(app);
    const shares = new SharesPage(app);
    const video = page.locator('video');
    const [friend, member] = [await server.as('friend'), await server.as('member')];
    const calibrated = async () => (await friend.get('/preferences')).body.calibrated;
    for (const name of ['Peace at home', 'An early night']) {
      const { id: entityId } = (await member.post('/intention/saved', { name })).body;
      const to = { accessorEmails: ['friend@masar.test'], permission: 'read' };
      await member.post('/shared/bulk', { entityName: 'intention', entityId, ...to });
    }
    await app.signIn();

    await test.step('an address meets the gate, and a jump in the video does not count', async () => {
      await tools.show('/subliminal?idx=2');
      await expect(tools.dialog).toContainText('Calibration is required');
      await expect(page).toHaveURL('/content/affirmation');
      await tools.answer('Start calibration');
      await playing(video);
      await expect(tools.button('Keep watching in a small window')).toHaveCount(0);
      await video.evaluate((element) => {
        element.pause();
        element.currentTime = element.duration;
      });
      await expect(tools.dialog.getByRole('alert')).toContainText('without skipping');
      await expect(video).toHaveJSProperty('currentTime', 1);
      await tools.answer('Close');
      await app.synced();
      expect(await calibrated()).toBeUndefined();
    });

    await test.step('started from a condition, the video plays in front of its dialog', async () => {
      await page.goto(
        '/content/communication/healingguide/symptoms/male/head/eyes?open=eye-strain',
      );
      await tools.answer('Send as an intention');
      await tools.button('Start calibration').click();
      await playing(video);
      // Only an element that nothing covers can be hovered.
      await video.hover();
      await expect(tools.button('Keep watching in a small window')).toHaveCount(0);
    });

    await test.step('a link starts the video, and its end opens the way', async () => {
      // A shorter film stands in for the run to the end, which cannot be sped up.
      const path = 'tests/support/video/five-seconds.mp4';
      await page.context().route('**/calibration-en.mp4', (route) => route.fulfill({ path }));
      await tools.show();
      await tools.button('Start calibration').waitFor();
      await page.getByRole('link', { name: 'Choose one aim' }).click();
      await expect(tools.byRole('dialog', 'Calibration complete')).toBeVisible();
      await tools.answer('Continue');
      await expect(page).toHaveURL('/content/affirmation/sendingintention');
      await expect.poll(calibrated).toBe(true);
    });

    await test.step('she declines one intention, accepts another, and later removes it', async () => {
      await shares.answer('An early night', 'Decline');
      await expect(shares.offer('An early night')).toHaveCount(0);
      await shares.answer('Peace at home', 'Accept');
      await tools.answer('Keep the text still');
      await expect(tools.stage.getByText('Peace at home')).toHaveCSS('animation-name', 'none');
      await expectLit(tools.indicator('is'), true);
      await tools.choose('Peace at home', 'Remove from my list');
      await tools.answer('Remove');
      await expect(tools.phrase('Peace at home')).toHaveCount(0);
      expect((await friend.get('/intention/saved')).body).toEqual([]);
    });
  });

  test('what is sent or flashed follows its saved phrase, and gives way only with an Undo', async ({
    app,
    page,
    server,
  }) => {
    const tools = new AffirmationPage(app);
    const friend = await server.as('friend');
    const flashed = tools.byRole('list', 'Chosen phrases').getByRole('listitem');
    await friend.put('/preferences', { calibrated: true });
    await friend.post('/story', { name: 'By the sea', duration: 5 });
    await app.signIn();

    await test.step('an intention is renamed before and after Send, and deleted', async () => {
      await tools.show('/sendingintention');
      await tools.enter('New intention', 'Peace');
      await tools.choose('Peace', 'Rename');
      await tools.dialog.getByRole('textbox').fill('Patience');
      await page.keyboard.press('Enter');
      await tools.button('Send').click();
      await tools.answer('Allow flashing');
      await expect(tools.stage).toContainText('Patience');
      await app.synced();
      const [{ id }] = (await friend.get('/intention/saved')).body;
      await friend.put(`/intention/saved/${id}`, { name: 'Courage' });
      await expect(tools.stage).toContainText('Courage');
      await tools.choose('Courage', 'Delete');
      await expect(tools.button('Send')).toBeDisabled();
      await tools.button('Undo').click();
      await expectLit(tools.indicator('is'), true);
    });

    await test.step('a deleted phrase stops flashing', async () => {
      await tools.show('/subliminal?idx=2');
      for (const phrase of ['I begin', 'I finish']) await tools.enter('New phrase', phrase);
      await tools.pick('Seconds that a phrase shows', '1');
      await tools.pick('Seconds between phrases', '30');
      await tools.button('Play').click();
      await tools.choose('I begin', 'Delete');
      await expect(flashed).toHaveText(['I finish']);
    });

    await test.step('a condition’s phrases take their place, with an Undo', async () => {
      await page.goto(
        '/content/communication/healingguide/symptoms/male/head/eyes?open=eye-strain',
      );
      await tools.named('checkbox', 'The screen can wait.').check();
      await tools.answer('Subliminal');
      await expect(flashed).toHaveText(['The screen can wait.']);
      await tools.button('Undo').click();
      await expect(flashed).toHaveText(['I finish']);
    });

    await test.step('the stop button covers no more of a story than itself', async () => {
      await tools.show('/createpossibility/story');
      await tools.button('Start the story').click();
      const stop = tools.button('Stop flashing', undefined, tools.dialog);
      expect((await stop.locator('..').boundingBox()).height).toBeLessThan(100);
    });
  });

  test('subliminal audio and video play, and an area runs until it is stopped', async ({
    app,
    page,
  }) => {
    const tools = new AffirmationPage(app);
    const video = page.locator('video');
    await app.signIn('member');

    await test.step('audio and video light Su', async () => {
      await tools.indicator('Su').click();
      await tools.button('How to use').click();
      await expect(tools.dialog.getByRole('img', { name: 'Choose one audio' })).toHaveJSProperty(
        'naturalWidth',
        600,
      );
      await tools.answer('Close');
      await page.getByRole('link', { name: 'Inner calm' }).click();
      await expect(page.getByRole('listitem').getByText('I breathe, and I settle')).toBeVisible();
      await page.getByRole('main').getByRole('button', { name: 'Play Inner calm' }).click();
      await expectLit(tools.indicator('Su'), true);
      await tools.button('Stop {name}', { name: 'Inner calm' }).first().click();
      await expectLit(tools.indicator('Su'), false);

      await page.goBack();
      await tools.byRole('tab', 'Video').click();
      await expect(page).toHaveURL(/idx=1$/);
      await page.getByText('Evening calm').click();
      await video.evaluate((element) => element.play());
      await expectLit(tools.indicator('Su'), true);
      await page.getByText('Evening calm', { exact: true }).click();
      await expectLit(tools.indicator('Su'), false);
    });

    await test.step('the area’s form keeps its draft, and each mode has its help', async () => {
      await tools.indicator('PE').click();
      await tools.pick('Where', 'There');
      await expect(tools.button('Start')).toBeDisabled();
      await tools.byRole('textbox', 'Distance in metres').fill('2a٥');
      await tools.byRole('textbox', 'Name of the place').fill('The shop');
      await tools.pick('What to do', 'Protect the area');
      await page.clock.setFixedTime(Date.now());
      await page.reload();
      await tools.button('Tutorial: {name}', { name: 'Protect the area' }).click();
      await expect(video).toHaveAttribute('src', /help-protect-en/);
      await playing(video);
      await tools.answer('Close');
    });

    await test.step('its run lights PE in every tab', async () => {
      const start = await page.evaluate(() => Date.now());
      await tools.button('Start').click();
      await expect(page.getByRole('main')).toContainText('Protecting the areaThe shop · 25 m');
      await page.clock.setFixedTime(start + 65_000);
      const other = new AffirmationPage(await app.newTab('/content/affirmation/clearandprotect'));
      await other.page.getByRole('link', { name: 'Short guided videos' }).click();
      await expect(other.page.locator('summary')).toHaveCount(3);
      await expectLit(other.indicator('PE'), true);
      await tools.button('Stop').click();
      await expect(tools.counter(tools.dialog)).toHaveText(['0', '0', '1', '5']);
      await expectLit(other.indicator('PE'), false);
    });
  });
});

test.describe('in Arabic, on a phone', () => {
  test.use({ viewport: phone, language: 'ar', reducedMotion: 'no-preference' });

  test('an intention and flashing text run offline, across screens and restarts', async ({
    app,
    page,
    network,
    secondDevice,
  }) => {
    const tools = new AffirmationPage(app);
    const [intention, own, english] = [
      'أنوي أن أزور جدّتي',
      'ذهني حاضر',
      'I write a little every day',
    ];
    await app.signIn('member');
    await app.readyOffline();
    await network.offline();
    await network.serverDown();

    await test.step('the counter is right after a reload a day later', async () => {
      const start = Date.now();
      await page.clock.setFixedTime(start);
      await tools.openFromMore('is');
      await expect(tools.button('Send')).toBeDisabled();
      await tools.enter('New intention', intention);
      await tools.button('Send').click();
      await tools.byRole('dialog', 'Before the text flashes').waitFor();
      await expectSound(page);
      await tools.answer('Allow flashing');
      await expect(tools.stage.getByText(intention)).toHaveCSS('animation-name', /blink/);
      await app.waiting(1);

      await tools.goHome();
      await page.clock.setFixedTime(start + DAY + 7_384_000);
      await page.reload();
      await expectLit(tools.indicator('is'), true);
      await tools.indicator('is').click();
      await expect(tools.counter(tools.stage)).toHaveText(['1', '2', '3', '4']);
      await page.clock.setFixedTime(start + DAY + 7_385_000);
      await expect(tools.counter(tools.stage)).toHaveText(['1', '2', '3', '5']);
    });

    await test.step('another can take its place, with an Undo, and Stop tells the time', async () => {
      await tools.phrase('أنوي أن أستقبل يومي بهدوء').click();
      await tools.button('Send this one').click();
      await expect(tools.counter(tools.stage)).toHaveText(['0', '0', '0', '0']);
      await tools.button('Undo').click();
      await tools.button('Stop').click();
      await expect(tools.counter(tools.dialog)).toHaveText(['1', '2', '3', '5']);
      await tools.answer('OK');
      await expect(tools.stage).not.toContainText(intention);
      await expectLit(tools.indicator('is'), false);
    });

    await test.step('flashing goes on after a reload, and stops from inside a dialog', async () => {
      await tools.openFromMore('Su');
      await tools.byRole('tab', 'Electronic').click();
      await tools.enter('New phrase', own);
      await tools.pick('Seconds that a phrase shows', '30');
      await expect(tools.button('Play')).toBeDisabled();
      await tools.pick('Seconds between phrases', '1');
      await app.waiting(2);
      await tools.button('Play').click();
      await page.reload();
      await expect(tools.flash).toHaveText(own);
      await expectLit(tools.indicator('Su'), true);
      await tools.choose(own, 'Rename');
      await tools.answer('Stop flashing');
      await tools.answer('Close');
      await expect(tools.flash).toHaveCount(0);
      const seconds = tools.byRole('group', 'Seconds that a phrase shows');
      await expect(seconds.getByRole('radio', { checked: true })).toHaveCount(0);
    });

    await test.step('phrases take turns over any screen, at the chosen colour and times', async () => {
      for (const phrase of [own, english]) await tools.phrase(phrase).click();
      await page.getByLabel(app.t('Text colour')).fill('#008040');
      await tools.pick('Seconds that a phrase shows', '0.3');
      await tools.pick('Seconds between phrases', '10');
      // The far corner, with a phrase that runs against the page, is where one could leave the screen.
      await page.evaluate(() => void (Math.random = () => 0.99));
      await page.clock.pauseAt(await page.evaluate(() => Date.now()));
      await tools.button('Play').click();
      await tools.button('Stop flashing').waitFor();
      await tools.goHome();
      await expect(page).toHaveURL('/portal');
      for (const [ms, texts] of [
        [1000, [own]],
        [299, [own]],
        [1, []],
        [9999, []],
        [1, [english]],
      ]) {
        await page.clock.runFor(ms);
        await expect(tools.flash).toHaveText(texts);
      }
      await expect(tools.flash).toHaveCSS('color', 'rgb(0, 128, 64)');
      const { x, y, width, height } = await tools.flash.boundingBox();
      expect(Math.min(x, y, phone.width - x - width, phone.height - y - height)).toBeGreaterThan(0);
      const takesTap = await tools.flash.evaluate(
        (flash, point) => document.elementFromPoint(...point) === flash,
        [x + width / 2, y + height / 2],
      );
      expect(takesTap).toBe(false);
      await tools.button('Stop flashing').click();
      await expect(tools.flash).toHaveCount(0);
      await page.clock.resume();
    });

    await test.step('what she saved reaches a second device', async () => {
      await network.online();
      await app.synced();
      const laptop = new AffirmationPage(await secondDevice('member'));
      await laptop.openFromMore('is');
      await expect(laptop.phrase(intention)).toBeVisible();
      await laptop.show('/subliminal?idx=2');
      await expect(laptop.phrase(own)).toBeVisible();
    });
  });
});
