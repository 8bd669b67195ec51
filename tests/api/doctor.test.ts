import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { expect, onTestFinished } from 'vitest';
import { examine } from '#server/doctor/examine.ts';
import { picture, upload } from '#tests/support/sample-files.ts';
import { freshStorage } from '#tests/support/storage.ts';
import { query, storedRows } from '#tests/support/stored.ts';
import { test } from '#tests/support/with-services.ts';

/** What the doctor wants mended. The room on this machine's disk is left out. */
async function complaints(env) {
  const findings = await Readable.from(examine(env)).toArray();
  return findings
    .filter(({ level, text }) => level !== 'ok' && !/are free|second server/.test(text))
    .map(({ level, part, text }) => `${level} ${part}: ${text}`);
}

/** Answers as Unsplash and a model service do, to the key "good". */
async function keyedService() {
  const server = createServer(({ headers }, response) => {
    const status = /^(Bearer|Client-ID) good$/.test(headers.authorization) ? 200 : 401;
    response.writeHead(status).end(JSON.stringify({ data: [{ id: 'small' }] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A server of the test's own that hangs up on everyone. */
async function deadPort() {
  const server = createServer().on('connection', (socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return `127.0.0.1:${server.address().port}`;
}

test('a new installation gets advice and no fault, and no database is made', async () => {
  const { env, folder, remove } = await freshStorage();
  onTestFinished(remove);
  expect(await complaints(env)).toEqual(
    [
      /^advice Settings: Set MASAR_PUBLIC_URL/,
      /^advice Database: There is none yet/,
      /^advice Mail: Set SMTP_URL/,
      /^advice Payment: Cards are not/,
    ].map((line) => expect.stringMatching(line)),
  );
  expect(await readdir(folder)).not.toContain('masar.db');
});

test('each thing that is wrong is named, with the setting that mends it', async ({
  server,
  admin,
}) => {
  const [service, dead] = [await keyedService(), await deadPort()];
  const env = {
    ...server.env,
    MASAR_PROXIES: '1',
    MASAR_MAIL_FROM: 'Masar <hello@masar.test>',
    UNSPLASH_API_URL: service,
    UNSPLASH_ACCESS_KEY: 'good',
    ASSISTANT_BASE_URL: service,
    ASSISTANT_API_KEY: 'good',
    ASSISTANT_MODEL: 'small',
  };
  const news = async (settings) =>
    (await complaints({ ...env, ...settings })).filter((line) => !line.includes('is a test key'));
  const expectOnly = async (settings, line) =>
    expect(await news(settings)).toEqual([expect.stringMatching(line)]);

  await expectOnly({}, /^advice Payment: Write the bank instructions/);
  await admin.put('/admin/settings', { bankInstructions: { ar: 'حوّل', en: 'Transfer' } });
  const { url } = (await upload(server, admin, await picture().png().toBuffer())).body;
  const before = await storedRows(env);
  expect(await complaints(env)).toEqual([
    expect.stringContaining('STRIPE_SECRET_KEY is a test key'),
  ]);

  const s3 = { S3_BUCKET: 'b', S3_ACCESS_KEY_ID: 'k', S3_SECRET_ACCESS_KEY: 's' };
  for (const [settings, line] of [
    [{ PORT: 'x' }, /^fault Settings: PORT must/],
    [{ MASAR_PROXY: '1' }, /^advice Settings: MASAR_PROXY is not a setting/],
    [{ MASAR_PROXIES: '' }, /^advice Settings: Set MASAR_PROXIES/],
    [{ DATABASE_URL: `postgres://a:b@${dead}/c` }, /^fault Database: .* DATABASE_URL/],
    [{ ...s3, S3_ENDPOINT: `http://${dead}` }, /^fault Files: .* Check S3_ENDPOINT/],
    [{ SMTP_URL: `smtp://${dead}` }, /^fault Mail: .* Check SMTP_URL/],
    [{ MASAR_MAIL_FROM: '' }, /^advice Mail: Set MASAR_MAIL_FROM/],
    [
      { STRIPE_SECRET_KEY: 'sk_live_x' },
      /^fault Payment: Stripe answered 401. Check STRIPE_SECRET_KEY/,
    ],
    [{ STRIPE_WEBHOOK_SECRET: 'we_123' }, /^fault Payment: STRIPE_WEBHOOK_SECRET/],
    [{ UNSPLASH_ACCESS_KEY: 'bad' }, /^fault Image search: .* UNSPLASH_ACCESS_KEY/],
    [{ UNSPLASH_API_URL: `http://${dead}` }, /^fault Image search: .* UNSPLASH_API_URL/],
    [{ ASSISTANT_API_KEY: 'bad' }, /^fault Assistant: .* ASSISTANT_API_KEY/],
    [{ ASSISTANT_MODEL: 'large' }, /^advice Assistant: .* ASSISTANT_MODEL/],
  ]) {
    await expectOnly(settings, line);
  }
  expect(await storedRows(env)).toEqual(before);

  const [{ file }] = await query(
    env,
    `select file from uploads where id = '${url.split('/').at(-1)}'`,
  );
  await server.services.files.remove(file);
  await query(env, "update users set role = 'member'");
  await query(env, "insert into mails values ('m', 5, 0, 9000000000000, '{}', null)");
  expect(await news({})).toEqual([
    expect.stringContaining('advice Database: There is no Admin'),
    expect.stringContaining(`fault Files: The store lacks 1 of the uploads, such as ${file}`),
    expect.stringContaining('fault Mail: Mail keeps failing (1 waiting)'),
  ]);
});
