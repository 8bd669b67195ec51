import { Migrator } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { hashOf } from '#server/auth/link-tokens.ts';
import { readConfig } from '#server/config.ts';
import { openDatabase } from '#server/db/connection.ts';
import { freshStorage } from '#tests/support/storage.ts';
import { storedRows } from '#tests/support/stored.ts';
import { startTestServer } from '#tests/support/test-server.ts';
import { test } from '#tests/support/with-services.ts';
import { storedDocuments } from '#tests/support/stored-documents.ts';

const released = import.meta.glob('../../../src/server/db/migrations/00*.ts', { eager: true });
const migrations = Object.fromEntries(
  Object.entries(released).map(([path, file]) => [path.replace(/^.*\/|\.ts$/g, ''), file]),
);

/** A server that has just been upgraded from database 009, which held these rows. */
async function upgradedWith(tables, settings = {}) {
  const { env, remove } = await freshStorage();
  onTestFinished(remove);
  const provider = { getMigrations: async () => migrations };
  const db = await openDatabase(readConfig(env, { demo: false }), undefined, (opened) =>
    new Migrator({ db: opened, provider }).migrateToLatest(),
  );
  for (const [table, rows] of Object.entries(tables))
    await db.insertInto(table).values(rows).execute();
  await db.destroy();
  const server = await startTestServer({ ...env, ...settings });
  onTestFinished(server.stop);
  return server;
}

const account = { passwordHash: 'x', role: 'member', demo: 0, createdAt: 1 };
const users = [{ id: 'sara', email: 'sara@example.test', name: 'Sara', ...account }];

test('mail that waited through the upgrade loses its secrets, and arrives with new ones', async ({
  mailbox,
}) => {
  const email = 'new@example.test';
  const link = 'https://masar.test/verify?token=old-token';
  const message = JSON.stringify({
    to: { name: 'Sara', address: email },
    subject: 'Verify',
    text: `${link}\n\nOr type this code in the app: 123456\n\nThe end`,
    html: `<a href="${link}">Verify</a><b>123456</b>`,
    link,
  });
  const now = Date.parse('2027-03-10T12:00:00Z');
  const hashes = { tokenHash: hashOf('old-token'), codeHash: hashOf(`${email} 123456`) };
  const server = await upgradedWith(
    {
      users,
      verifications: [{ ...hashes, email, userId: 'sara', subject: 'sara', expiresAt: now + 9 }],
      mails: [{ id: '<m@masar.test>', tries: 1, createdAt: now, nextTryAt: now + 1, message }],
    },
    { SMTP_URL: mailbox.url },
  );
  expect((await storedRows(server.env)).mails.join()).not.toMatch(/old-token|123456/);
  expect((await server.visitor.post('/auth/verify', { token: 'old-token' })).status).toBe(400);
  server.now += 1;
  await server.services.mailer.deliver();
  const { code, html } = await mailbox.next(email);
  expect(html).toContain(code);
  expect((await server.visitor.post('/auth/verify', { email, code })).status).toBe(200);
});

test('the upgrade removes deleted accounts’ names, and the copies of purged plans', async () => {
  const author = (userId, name) => ({ userId, name, deviceId: 'd', deviceName: 'Phone' });
  const [sara, gone] = [author('sara', 'Sara'), author('gone', 'Layla')];
  const bodyWith = (other) => ({
    data: { name: 'Year' },
    conflicts: [{ partId: null, field: 'name', value: 'Hers', author: other, winner: sara, at: 1 }],
    trash: [],
    writers: { authors: [other, sara], fields: { '.name': 1 } },
  });
  const plan = { kind: 'plan', ownerId: 'sara', version: 'v', createdAt: 1, updatedAt: 1 };
  const offer = {
    userId: 'sara',
    version: 'v',
    title: 'Year',
    approval: 'NEEDS_APPROVAL',
    seen: 0,
  };
  const ids = ['live', 'purged'];
  const server = await upgradedWith({
    users,
    documents: [
      { ...plan, id: 'live', body: JSON.stringify(bodyWith(gone)) },
      { ...plan, id: 'purged', body: null, deletedAt: 1 },
    ],
    copies: ids.map((id) => ({ ...offer, id, documentId: id, createdAt: 1 })),
    copyContents: ids.map((documentId) => ({ documentId, version: 'v', data: '{}' })),
  });
  const all = (table) => server.services.db.selectFrom(table).selectAll().execute();
  const [{ version, ...doc }] = await storedDocuments(server.services.db);
  const nobody = { userId: '', name: '', deviceId: '', deviceName: '' };
  expect([doc.conflicts, doc.writers.authors]).toEqual([
    bodyWith(nobody).conflicts,
    bodyWith(nobody).writers.authors,
  ]);
  expect(await all('versionTokens')).toMatchObject([{ token: version }]);
  expect(version).not.toBe('v');
  expect(await all('copies')).toMatchObject([{ ...offer, id: 'live' }]);
  expect(await all('copyContents')).toMatchObject([{ documentId: 'live' }]);
});
