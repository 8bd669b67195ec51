import { desktop, expect, phone, test } from '#tests/support/kit.ts';

const stories = {
  ar: {
    viewport: phone,
    tracks: ['528 هرتز · الانسجام', 'شاكرا القلب'],
    words: [
      'رحلة ليلية',
      'خطة العام',
      'الصحة',
      'العمل',
      'الجري',
      'شراء حذاء',
      'تمرين أول',
      'إجراء زائد',
      'الجري 5 كم',
    ],
  },
  en: {
    viewport: desktop,
    tracks: ['528 Hz · Harmony', 'Heart chakra'],
    words: [
      'Night flight',
      'My year',
      'Health',
      'Work',
      'Run',
      'Buy shoes',
      'First run',
      'Spare',
      'Run 5 km',
    ],
  },
};

for (const [language, { viewport, tracks, words }] of Object.entries(stories)) {
  test.describe(`in ${language} at ${viewport.width} px`, () => {
    test.use({ language, viewport });

    test('the flight: download, lose the network, plan and listen, land and sync', async ({
      app,
      network,
      server,
      secondDevice,
    }) => {
      const [tone, chakra] = tracks;
      const [playlist, plan, health, work, goal, shoes, first, spare, renamed] = words;
      const outline = [work, health, `  ${renamed}`, `    [ ] ${first}`, `    [x] ${shoes}`];

      await test.step('she signs in, makes a playlist and downloads it', async () => {
        await app.signIn();
        await app.readyOffline();
        await app.listen.show('Solfeggio');
        await app.listen.addToNewPlaylist(tone, playlist);
        await app.listen.show('Chakras');
        await app.listen.addToPlaylist(chakra, playlist);
        await app.listen.show('Playlists');
        await app.listen.download(playlist);
        await app.synced();
      });

      await test.step('with no network and no server, she reopens the app and plans', async () => {
        await network.offline();
        await network.serverDown();
        await app.reopen('/content/frequency/chakras');
        await app.plans.create(plan);
        await app.plan.addAspect(health);
        await app.plan.addAspect(work);
        await app.plan.addGoal(health, goal);
        for (const action of [shoes, first, spare]) await app.plan.addAction(goal, action);
        await app.plan.rename(goal, renamed);
        await app.plan.checkbox(shoes).check();
        await app.plan.drag(first, shoes);
        await app.plan.choose(work, 'Move up');
        await app.plan.choose(spare, 'Delete');
        await expect.poll(() => app.plan.outline()).toEqual(outline);
      });

      await test.step('she plays the playlist, seeks and skips', async () => {
        await app.listen.show('Playlists');
        await app.listen.play(playlist);
        await app.player.sounds(tone);
        await app.player.seek(200);
        await app.player.sounds(tone);
        expect(await app.player.currentTime()).toBeGreaterThan(200);
        await app.player.press('Next track');
        await app.player.sounds(chakra);
        await app.plans.open(plan);
        await app.player.sounds(chakra);
      });

      await test.step('after a reload it is all there, and the header counts what waits', async () => {
        await app.page.reload();
        await expect.poll(() => app.plan.outline()).toEqual(outline);
        const queue = app.t('{count, plural, one {# waiting} other {# waiting}}', { count: 12 });
        await expect(app.sync.indicator).toHaveText(app.t('Offline · {queue}', { queue }));
      });

      await test.step('the server returns, and with no tap her other device has it all, once', async () => {
        await network.online();
        await app.synced();
        const laptop = await secondDevice();
        await laptop.plans.open(plan);
        await expect.poll(() => laptop.plan.outline()).toEqual(outline);
        await laptop.listen.show('Playlists');
        await expect(laptop.listen.tracksOf(playlist)).toHaveText(tracks);
        expect((await (await server.as('friend')).get('/plan')).body).toHaveLength(1);
      });
    });
  });
}
