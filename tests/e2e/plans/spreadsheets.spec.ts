import { readFile } from 'node:fs/promises';
import { expectSound } from '#tests/support/expect-sound.ts';
import * as XLSX from 'xlsx';
import { desktop, expect, phone, test } from '#tests/support/kit.ts';

const sheet = (weight) =>
  [
    'Our year',
    'Aspect;Goal;Action;Weight;Executor;End Date;Status;Room',
    `الصحة;Run;=1+1;${weight};سارة;03/04/2020;done;2`,
    ';;Buy shoes;4;Omar;05/04/2020;;',
    ...Array.from({ length: 300 }, (_, n) => `;Walk;Day ${n + 1};1;سارة;;;`),
    'Money;;;;;;;',
  ].join('\r\n');

function chooseFile(app, name, content) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  return app.screen.dialog.locator('[type=file]').setInputFiles(file);
}

test('an unclear encoding is asked for by example, and a clear one can be changed', async ({
  app,
}) => {
  const { dialog } = app.screen;
  await app.signIn();
  await app.plans.show();
  await app.screen.button('Import').click();
  await chooseFile(app, 'a.csv', Buffer.from('Action\n\xe3\xd4\xed', 'latin1'));
  await expect(app.screen.button('Import plan')).toBeDisabled();
  await dialog.getByRole('radio', { name: 'مشي' }).check();
  await expect(dialog).toContainText('The text was read as Windows-1256.');
  await chooseFile(app, 'b.csv', 'Action\nCafé');
  await expect(dialog.getByLabel('Text encoding')).toHaveValue('UTF-8');
  await dialog.getByLabel('Text encoding').selectOption('Windows-1252');
  await expect(dialog).toContainText('CafÃ©');
});

test('she says what a column and a status word mean, and is told of a second import', async ({
  app,
  page,
}) => {
  const { screen } = app;
  const list = 'Task,Review,Status\nSweep,2027-03-25,Parked\nRake,,Parked\nDig,,Done';
  async function answer() {
    await app.plans.show();
    await screen.button('Import').click();
    await chooseFile(app, 'Yard.csv', list);
    await expect(screen.dialog.getByLabel('Task', { exact: true })).toHaveValue('action');
    await screen.dialog.getByRole('radio', { name: 'Not done' }).check();
    await expect(screen.button('Import plan')).toBeDisabled();
    await screen.dialog.getByLabel('Review', { exact: true }).selectOption('End Date');
    await expect(screen.byRole('region', 'Preview')).toContainText('25-03-2027');
  }
  await app.signIn();
  await answer();
  await expectSound(page);
  await screen.button('Import plan').click();
  await expect(app.plan.checkbox('Dig')).toBeChecked();
  await expect(app.plan.checkbox('Rake')).not.toBeChecked();
  await answer();
  await expect(screen.dialog).toContainText('You already have this plan, as “Yard”');
  await screen.dialog.getByRole('link', { name: 'Open' }).click();
  await expect(app.plan.checkbox('Dig')).toBeChecked();
});

async function exported(app) {
  const download = app.page.waitForEvent('download');
  await app.plan.use('Export');
  expect((await download).suggestedFilename()).toBe('Our year.xlsx');
  const bytes = await readFile(await (await download).path());
  const book = XLSX.read(bytes);
  return { bytes, lines: XLSX.utils.sheet_to_csv(book.Sheets['Our year']).split('\n') };
}

/** Whether any pixel of a chart has this colour. */
function isPainted(chart, colour) {
  return chart.locator('canvas').evaluate((canvas, [red, green, blue]) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(((255 * 256 + blue) * 256 + green) * 256 + red);
  }, colour);
}

for (const { april, ...look } of [
  { language: 'ar', viewport: phone, april: '3 أبريل 2020' },
  { language: 'en', viewport: desktop, april: 'April 3, 2020' },
]) {
  test.describe(`${look.language}, ${look.viewport.width} px`, () => {
    test.use(look);

    test('offline, a sheet is imported, charted, printed, exported and imported again', async ({
      app,
      page,
      network,
      server,
      t,
    }) => {
      const { screen } = app;
      const save = screen.button('Import plan');
      await app.signIn();
      await app.readyOffline();
      await network.offline();
      await network.serverDown();

      await test.step('junk and bad cells save nothing', async () => {
        await app.plans.show();
        await screen.button('Import').click();
        await chooseFile(app, 'plan.xlsx', '%PDF-1.7');
        await expect(screen.dialog.getByRole('alert')).toHaveText(
          t('This is not an .xlsx or .csv file. Save the sheet in one of those formats.'),
        );
        await chooseFile(app, 'plan.csv', sheet('heavy'));
        await screen.named('radio', april).check();
        await expect(screen.dialog.getByRole('alert')).toContainText(/3.+ D .+heavy/);
        await expect(save).toBeDisabled();
      });

      await test.step('the preview waits for the order of day and month', async () => {
        await chooseFile(app, 'plan.csv', sheet('٢,٥'));
        await expect(screen.named('radio', april)).not.toBeChecked();
        await expect(save).toBeDisabled();
        await screen.named('radio', april).check();
        const preview = screen.byRole('region', 'Preview');
        await expect(preview).toContainText('03-04-2020');
        await expect(preview).toContainText(t('Columns left out: {names}', { names: 'Room' }));
        await expectSound(page);
        await app.waiting(0);
        await save.click();
        await expect(app.plan.checkbox('=1+1')).toBeChecked();
        await app.waiting(1);
      });

      const pie = screen.byRole('figure', 'Status of actions');
      const bars = screen.byRole('figure', 'Points per executor');
      const burnUp = screen.byRole('figure', 'Planned against completed');
      const slices = (counts) => Object.entries(counts).map(([status, n]) => `${t(status)} ${n}`);

      await test.step('the charts follow a tick and the colour scheme, and are also text', async () => {
        if (look.viewport === phone) await app.plan.use('Charts');
        await expect(pie.getByRole('listitem')).toHaveText(
          slices({ Done: 1, Delayed: 1, Planned: 300 }),
        );
        await app.plan.checkbox('Buy shoes').check();
        await expect(pie.getByRole('listitem')).toHaveText(slices({ Done: 2, Planned: 300 }));
        await burnUp.scrollIntoViewIfNeeded();
        await expect(burnUp.getByRole('img')).toHaveAccessibleName(
          t('Points up to today: {planned} planned, {completed} completed.', {
            planned: '6.5',
            completed: '6.5',
          }),
        );
        await expect.poll(() => isPainted(burnUp, [0x1f, 0x3f, 0x93])).toBe(true);
        await page.emulateMedia({ colorScheme: 'dark' });
        await expect.poll(() => isPainted(burnUp, [0x9d, 0xbc, 0xff])).toBe(true);
        await bars.scrollIntoViewIfNeeded();
        await expect.poll(() => isPainted(bars, [0x9d, 0xbc, 0xff])).toBe(true);
        await screen.button('Show as a table', undefined, bars).click();
        await expect(bars.locator('tbody :is(th, td)')).toHaveText([
          'سارة',
          '302.5',
          '2.5',
          'Omar',
          '4',
          '4',
        ]);
        await expectSound(page);
      });

      await test.step('the browser’s own print command gets every action, and only the plan', async () => {
        await expect(app.plan.checkbox('Day 300')).toHaveCount(0);
        const pdf = await page.pdf({ format: 'A4' });
        expect(String(pdf).match(/\/Type \/Page\b/g).length).toBeGreaterThan(5);
        await page.emulateMedia({ media: 'print' });
        await expect(screen.named('cell', 'Day 300')).toBeVisible();
        await expect(page.getByRole('navigation')).toHaveCount(0);
        await page.emulateMedia({ media: null });
      });

      const whole = await exported(app);
      const userName =
        await test.step('the filter reaches charts, printout and export', async () => {
          await page.goto(`${page.url()}?executor=omar`);
          await expect(pie.getByRole('listitem')).toHaveText(slices({ Done: 1 }));
          await app.plan.use('Print');
          await expect(page.locator('body > article tbody')).toHaveText([/^Buy shoes/]);
          const { lines } = await exported(app);
          expect(lines[2]).toContain('omar');
          expect(lines.slice(5)).toEqual([
            expect.stringMatching(
              /^الصحة,Run,Buy shoes,,4,Omar,,05-04-2020,(Completed|مكتمل),,[\d-]{10}$/,
            ),
          ]);
          return lines[1].split(',')[0];
        });

      await app.plans.show();
      await screen.button('Import').click();
      await chooseFile(app, 'Our year.xlsx', whole.bytes);
      await screen.button('Import it again').click();
      await expect(app.plan.checkbox('Buy shoes')).toBeChecked();
      expect((await exported(app)).lines).toEqual(whole.lines);

      await network.online();
      await app.synced();
      const api = await server.as();
      expect((await api.get('/user/me')).body.name).toBe(userName);
      const { body: plans } = await api.get('/plan');
      expect(plans).toHaveLength(2);
      expect((await api.get(`/plan/${plans[0].id}`)).body.aspects).toMatchObject([
        { goals: [{ actions: [{ name: '=1+1', weight: 2.5, endDate: '2020-04-03' }, {}] }, {}] },
        { name: 'Money', goals: [] },
      ]);
    });
  });
}
