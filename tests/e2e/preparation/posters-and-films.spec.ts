import { execFileSync } from 'node:child_process';
import { PDFDocument } from 'pdf-lib';
import sharp from 'sharp';
import { expectSound } from '#tests/support/expect-sound.ts';
import { desktop, expect, phone, test } from '#tests/support/kit.ts';
import { FocusPage } from '#tests/support/pages/focus.ts';
import { phonePhoto } from '#tests/support/sample-files.ts';

test.describe('on a desk', () => {
  test.use({ viewport: desktop });

  test('a poster with a phone photo and a film are made offline, and play offline on a second device', async ({
    app,
    network,
    secondDevice,
  }) => {
    const focus = new FocusPage(app);
    await app.signIn();
    await app.readyOffline();
    await network.offline();
    await network.serverDown();
    await focus.show();
    await focus.createPoster('Night sky', 'My year', 'Walk\nRead');

    await focus.tab('Picture');
    await focus.upload('notes.jpg', Buffer.from('not a picture'));
    await expect(focus.text('This file is not a JPG, PNG, WebP or GIF picture.')).toBeVisible();
    await focus.upload('photo.jpg', Buffer.from('\0\0\0\x18ftypheic'));
    await expect(
      focus.text('Export this HEIC photo as JPG, or choose a screenshot of it.'),
    ).toBeVisible();
    const photo = await phonePhoto();
    await focus.upload('IMG_0001.jpg', photo);
    await expect.poll(() => focus.hues()).toEqual(['green', 'red']);
    await focus.tab('Style');
    await focus.byRole('slider', 'Title size').fill('50');
    await focus.byRole('radio', 'Bottom').check();
    await app.page.reload();
    await expect.poll(() => focus.hues()).toEqual(['green', 'red']);

    const pdf = await focus.save('Download PDF');
    const [sheet] = (await PDFDocument.load(pdf.bytes)).getPages();
    expect([pdf.name, sheet.getSize()]).toEqual(['My year.pdf', { width: 841.89, height: 595.28 }]);
    await focus.button('Wallpaper').click();
    const wallpaper = await focus.save('Save the picture');
    expect(await sharp(wallpaper.bytes).metadata()).toMatchObject({ width: 1290, height: 2796 });
    await app.page.keyboard.press('Escape');

    await focus.backToList();
    await focus.createPoster('Sea', 'Travel', 'Oman');
    await focus.backToList();
    await focus.createFilm('Morning', ['My year', 'Travel'], /^174/);
    await focus.choose('Travel', 'Delete');
    await expect(app.page.getByText('This poster is in the film “Morning”')).toBeVisible();
    await focus.named('link', 'Travel').click();
    await focus.enter('Title', 'Journeys');

    await app.page.goto('/logout');
    await expect(app.page.getByText('1 picture or recording has not been uploaded.')).toBeVisible();
    const [unsent] = JSON.parse((await focus.save('Save to a file')).bytes).pictures;
    const stored = await sharp(Buffer.from(unsent.data.split(',')[1], 'base64')).metadata();
    expect((await sharp(photo).metadata()).exif).toBeDefined();
    expect([unsent.name, stored.width, stored.height, stored.exif]).toEqual([
      'IMG_0001.jpg',
      400,
      600,
      undefined,
    ]);
    await focus.byRole('link', 'Stay logged in').click();
    await network.online();
    await app.synced();

    const laptop = await secondDevice();
    const there = new FocusPage(laptop);
    await laptop.readyOffline();
    await laptop.page.goto('/flight');
    await expect(there.byRole('listitem', 'Their pictures and recordings')).toContainText('1 of 1');
    await expect(there.text('Some things are not here yet')).toBeVisible();
    await laptop.page.evaluate(async (url) => {
      for (const name of await caches.keys()) await (await caches.open(name)).delete(url);
    }, unsent.url);
    await there.button('Fetch what is missing').click();
    await expect(there.text('Everything is on this device')).toBeVisible({ timeout: 60_000 });

    await network.offline();
    await network.serverDown();
    await there.show();
    await laptop.page.evaluate(() => {
      navigator.wakeLock.request = async () => {
        window.awake = true;
        return { release: async () => (window.awake = false) };
      };
    });
    await there.button('Play {name}', { name: 'Morning' }).click();
    await expect(there.poster).toHaveAccessibleName('My year Walk Read');
    await expect.poll(() => there.hues()).toEqual(['green', 'red']);
    await there.seek(9);
    await expect(there.poster).toHaveAccessibleName('Journeys Oman');
    await there.seek(20);
    await expect(there.poster).toHaveAccessibleName('My year Walk Read');
    const screen = () => laptop.page.evaluate(() => [window.awake, !!document.fullscreenElement]);
    expect(await screen()).toEqual([true, true]);
    await there.button('Close').press('Enter');
    await expect.poll(screen).toEqual([false, false]);
  });
});

test.describe('in Arabic on a phone', () => {
  test.use({ language: 'ar', viewport: phone });
  const goals =
    'أقرأ 24 كتابًا، وأجتاز اختبار IELTS قبل نهاية 2027، وأمشي نصف ساعة كل صباح مع والدتي في الحديقة القريبة من البيت\nأدّخر 20% من دخلي (كل شهر)';

  test('a poster and a film are made, and the film is shared with its posters', async ({
    app,
    server,
    secondDevice,
  }) => {
    const focus = new FocusPage(app);
    await app.signIn();
    await focus.show();
    await focus.createPoster('الزخرفة', 'عامي الأجمل', goals);
    await focus.tab('Picture');
    await focus.button('Find a picture').click();
    await app.page.getByRole('searchbox').fill('جبال');
    await app.page.keyboard.press('Enter');
    await expect(focus.text('Photo search is not set up on this server.')).toBeVisible();
    await expectSound(app.page);
    await focus.named('button', 'القمم').click();
    await focus.tab('Style');
    await expectSound(app.page);

    await focus.backToList();
    await focus.tab('Focus film');
    await focus.button('New film').click();
    await focus.byRole('textbox', 'Description (optional)').fill('مع القهوة');
    await app.page.reload();
    await focus.createFilm('صباحي', ['عامي الأجمل'], /^174/);
    await app.synced();

    const api = await server.as('friend');
    const [film] = (await api.get('/film/all')).body;
    expect(film).toMatchObject({
      description: 'مع القهوة',
      duration: '0:05:00',
      posters: [{ goals, coverUrl: '/gallery/peaks.svg' }],
    });
    await api.post('/shared/bulk', {
      entityName: 'film',
      entityId: film.id,
      permission: 'read',
      accessorEmails: ['member@masar.test'],
    });
    const there = new FocusPage(await secondDevice('member'));
    await there.show(`?open=${film.id}`);
    await expect(there.poster).toHaveAccessibleName(/^عامي الأجمل أقرأ/);
    await expectSound(there.page);
    await there.button('Close').click();
    await expect(there.text('Shared')).toBeVisible();
    await there.button('Options for {name}', { name: 'صباحي' }).click();
    await expect(there.page.getByRole('menuitem')).toHaveText([app.t('Remove from my list')]);
  });

  test('a film’s posters and music are changed, and a preview ends with the form', async ({
    app,
    server,
  }) => {
    const focus = new FocusPage(app);
    const api = await server.as('friend');
    const ids = [];
    for (const name of ['السفر', 'الصحة', 'العمل'])
      ids.push((await api.post('/poster', { name, coverUrl: '/gallery/dawn.svg' })).body.id);
    const audioUrl = '/media/audio/solfeggio-528.mp3';
    const film = (await api.post('/film', { title: 'صباحي', audioUrl, posters: ids.slice(0, 2) }))
      .body;
    await app.signIn();
    await focus.show('?tab=films');
    await focus.choose('صباحي', 'Edit');
    await focus.tab('Posters');
    for (const name of ['السفر', 'الصحة', 'العمل', 'الصحة'])
      await focus.named('button', name, focus.dialog).click();
    await focus.tab('Music');
    await focus.dialog.getByRole('radio', { name: /^174/ }).check();
    await focus.dialog.getByRole('button', { name: /174/ }).click();
    await expect(app.player.bar).toBeAttached();
    await focus.button('Save').click();
    await expect(focus.dialog).toBeHidden();
    await expect(app.player.bar).toBeHidden();
    await expect
      .poll(async () => (await api.get(`/film/${film.id}`)).body)
      .toMatchObject({
        track: { entityId: '174' },
        posters: [{ name: 'العمل' }, { id: film.posters[1].id }],
      });
  });

  test('on a wallpaper, the flag of the Peaks stays below the words', async ({ app, server }) => {
    const focus = new FocusPage(app);
    const look = { slug: 'peaks', coverUrl: '/gallery/peaks.svg', valign: 'flex-start' };
    const ink = { nameColor: '#000000', contentColor: '#000000' };
    const poster = { name: 'عامي الأجمل', goals, ...look, ...ink };
    const { id } = (await (await server.as('friend')).post('/poster', poster)).body;
    await app.signIn();
    await focus.show(`/${id}`);
    await focus.button('Wallpaper').click();
    const { bytes } = await focus.save('Save the picture');
    const pixels = await sharp(bytes).resize(645).removeAlpha().raw().toBuffer();
    const rowsOf = (isIt) =>
      Array.from({ length: pixels.length / 3 }, (_, at) => at)
        .filter((at) => isIt(pixels[3 * at], pixels[3 * at + 2]))
        .map((at) => Math.floor(at / 645));
    const words = rowsOf((red, blue) => red < 40 && blue < 40);
    const flag = rowsOf((red, blue) => red > 200 && blue < 110);
    expect(flag[0]).toBeGreaterThan(words.at(-1));
  });

  test('the PDF is the preview at 300 dpi, as pdftoppm draws it', async ({ app, server }) => {
    test.skip(process.env.TEST_POPPLER !== '1', 'needs poppler-utils and TEST_POPPLER=1');
    const focus = new FocusPage(app);
    const look = { slug: 'paper', nameColor: '#000000', contentColor: '#000000', halign: 'right' };
    const { id } = (
      await (await server.as('friend')).post('/poster', { name: 'عامي الأجمل', goals, ...look })
    ).body;
    await app.signIn();
    await focus.show(`/${id}`);
    const preview = await focus.previewPng();
    const { path } = await focus.save('Download PDF');
    expect(String(execFileSync('pdfimages', ['-list', path]))).toMatch(/ 3508 +2480 .* 300 +300 /);
    const printed = execFileSync('pdftoppm', ['-png', '-scale-to', '1414', path]);
    await test.info().attach('printed', { body: printed, contentType: 'image/png' });

    const small = (png) =>
      sharp(png).resize(354, 250, { fit: 'fill' }).removeAlpha().greyscale().raw().toBuffer();
    const [seen, paper] = [await small(preview), await small(printed)];
    // pdftoppm may shift an edge by one pixel, which is a quarter of one of these.
    const unlike = (other) => seen.filter((grey, at) => Math.abs(grey - other[at]) > 80).length;
    expect(unlike(paper)).toBeLessThan(20);
    expect(unlike(await small(await sharp(printed).flop().toBuffer()))).toBeGreaterThan(500);
    // Inside the frame: the title, the first goal on two lines, and the second. Dots are thinner.
    const inked = Array.from({ length: 210 }, (_, row) =>
      paper.subarray((row + 20) * 354 + 20, (row + 20) * 354 + 334).some((grey) => grey < 190),
    );
    expect(inked.map(Number).join('').match(/1{7,}/g)).toHaveLength(4);
  });
});
