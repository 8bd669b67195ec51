// Remakes content/media/first-page. Run: npx playwright test -c tests/pictures first-page
import { mkdirSync } from 'node:fs';
import sharp from 'sharp';
import { test } from '#tests/support/kit.ts';
import { Camera } from './camera.ts';
import { keepOneLanguage } from './samples.ts';

const FOLDER = 'content/media/first-page';
/** The shape that the page gives its pictures. */
const [width, height] = [360, 480];

/** Three pictures side by side, in the size that link previews take. */
async function savePreview(pictures, path) {
  const corners = Buffer.from(
    `<svg width="${width}" height="${height}"><rect width="100%" height="100%" rx="20"/></svg>`,
  );
  const layers = pictures.map(async (picture, at) => ({
    input: await sharp(picture)
      .resize(width)
      .composite([{ input: corners, blend: 'dest-in' }])
      .png()
      .toBuffer(),
    left: 30 + at * 390,
    top: 75,
  }));
  await sharp({ create: { width: 1200, height: 630, channels: 3, background: '#1f3f93' } })
    .composite(await Promise.all(layers))
    .jpeg({ quality: 82, mozjpeg: true })
    .toFile(path);
}

for (const [language, plan] of [
  ['ar', 'خطتي لهذا العام'],
  ['en', 'A calmer working year'],
]) {
  test.describe(language, () => {
    test.use({ language, viewport: { width, height: 800 }, deviceScaleFactor: 2 });

    test('the first page’s pictures', async ({ app, page, server }) => {
      // The Admin shares a plan with the member.
      for (const who of ['member', 'admin'])
        await keepOneLanguage(await server.as(who), language, ['/plan']);
      await app.signIn('member');
      await app.readyOffline();
      mkdirSync(FOLDER, { recursive: true });
      const camera = new Camera(app, 'first-page', language);

      /** From below the header, whose name and logo an operator replaces. */
      async function take(name, subject = page.getByRole('heading', { level: 1 })) {
        await subject.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 90));
        await camera.settle();
        const y = (await subject.boundingBox()).y - 14;
        const picture = await page.screenshot({ clip: { x: 0, y, width, height } });
        await sharp(picture)
          .resize(480)
          .avif({ quality: 38, effort: 6 })
          .toFile(`${FOLDER}/${name}-${language}.avif`);
        return picture;
      }

      await camera.button('Move all to today').click();
      await camera.text('Overdue').waitFor({ state: 'hidden' });
      const today = await take('today');
      await camera.visit('preparation/values');
      await take('values');
      await app.plans.open(plan);
      const opened = await take('plan');
      await camera.visit('sal-magic/other-sources');
      const shown = [today, opened, await take('sounds')];
      await savePreview(
        language === 'ar' ? shown.toReversed() : shown,
        `${FOLDER}/preview-${language}.jpg`,
      );
    });
  });
}
