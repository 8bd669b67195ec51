import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { createApp } from '#server/http/app.ts';
import { both, mp3, uploadAsset } from '#tests/support/admin-calls.ts';
import { test } from '#tests/support/with-services.ts';

const PAGE = '/admin/catalogue/firstPage/first-page';

test('a visitor gets the files that the first page names, and no others', async ({
  server,
  admin,
}) => {
  const statusOf = async (url) => (await server.fetch(url, { method: 'HEAD' })).status;
  const { page, questions } = (await server.visitor.get('/first-page')).body;
  expect(questions.map(({ id }) => id)).toContain('paying');
  const pictures = [
    page.picture,
    page.previewPicture,
    ...page.sections.map(({ picture }) => picture),
  ];
  for (const url of pictures.flatMap(Object.values)) expect(await statusOf(url), url).toBe(200);

  const own = (await uploadAsset(server, admin, 'audio', await mp3(2))).body.url;
  expect([await statusOf(own), await statusOf('/media/audio/source-sea.mp3')]).toEqual([401, 401]);
  await admin.put(PAGE, { sampleUrl: own });
  expect([await statusOf(own), await statusOf(page.sampleUrl)]).toEqual([200, 401]);
  await admin.delete(PAGE);
  expect([await statusOf(own), (await server.visitor.get('/first-page')).body.page]).toEqual([
    401,
    null,
  ]);
});

test('the served page has preview tags in the operator’s words, as text', async ({
  server,
  admin,
}) => {
  const clientFolder = join(server.folder, 'client');
  mkdirSync(clientFolder);
  writeFileSync(join(clientFolder, 'index.html'), '<head><title>Plain</title></head>');
  const app = createApp(server.services, { clientFolder });
  const pageAt = async (path) => (await app.request(path)).text();
  expect(await pageAt('/')).toContain(
    '<meta property="og:image" content="https://masar.test/media/catalogue/first-page/preview-ar.jpg" />',
  );
  await admin.put('/admin/settings', { brandName: { ar: 'نور', en: 'Noor' } });
  expect(await pageAt('/register?lang=en')).toContain(
    'property="og:description" content="Noor keeps your goals',
  );
  await admin.put(PAGE, { headline: both(`"><script>$' & co`) });
  expect(await pageAt('/?lang=en')).toContain(
    '<meta property="og:title" content="&quot;&gt;&lt;script&gt;$&#39; &amp; co · Noor" />',
  );
  await server.services.db.schema.alterTable('settings').renameTo('away').execute();
  expect(await pageAt('/')).toBe('<head><title>Plain</title></head>');
});
