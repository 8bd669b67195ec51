import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { addEveryKind } from '#tests/support/every-kind.ts';
import { tagsOf } from '#tests/support/rest-client.ts';
import { download, picture, upload } from '#tests/support/sample-files.ts';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { entityOf, share, test } from '#tests/support/with-share.ts';

const leave = (client, password = PASSWORD) => client.call('DELETE', '/user/me', { password });

/** The tables in which any of these texts stands. */
async function tablesNaming({ services: { db } }, texts) {
  const found = [];
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    if (texts.some((text) => JSON.stringify(rows).includes(text))) found.push(name);
  }
  return found;
}

test('deleting an account leaves nothing of it, and its shares leave other devices', async ({
  server,
  member,
  friend,
  sample,
}) => {
  await addEveryKind({ server, member, sample });
  await share(member, entityOf(sample), friend);
  await upload(server, member, await picture().png().toBuffer());
  await member.post('/feedback/send', { section: 'Plans', message: 'Her words' });
  await member.post('/rating', { entityName: 'wave', entityId: 'deep-sleep', rating: 4 });
  await member.post('/assistant/submit-message', { message: 'Her question' });
  expect((await member.get('/user/me/records')).body).toMatchObject({
    ratings: [{ entityId: 'deep-sleep', rating: 4 }],
    feedback: [{ message: 'Her words' }],
    assistant: [{ question: 'Her question' }],
  });
  const have = tagsOf((await friend.sync()).body.documents);
  const traces = [member.id, sample.ids.action, 'Buy shoes', 'Her words', 'Huda', 'Start small'];
  expect(await tablesNaming(server, traces)).toContain('documents');

  expect((await leave(member)).status).toBe(200);
  expect(await tablesNaming(server, traces)).toEqual([]);
  expect(await server.services.db.selectFrom('documents').select('kind').execute()).toEqual([]);
  expect(await readdir(join(server.folder, 'uploads'))).toEqual([]);
  expect((await member.get('/user/me')).status).toBe(401);
  const { removed, unknown } = (await friend.sync([], have)).body;
  // The plan, and her comment on it.
  expect([removed.sort(), removed.length, unknown]).toEqual([Object.keys(have).sort(), 2, []]);
});

test('her words stay in other people’s documents, and her name does not', async ({
  server,
  member,
  sample,
}) => {
  const leaver = await server.signUp({ name: 'Layla Leaver' });
  const path = await share(member, entityOf(sample), leaver);
  await leaver.put(sample.plan, { name: 'Hers', was: { name: 'Stale' } });
  await member.put(sample.plan, { name: 'Mine', was: { name: 'Stale' } });
  await leaver.put(sample.goal, { name: 'Her goal', was: { name: 'Stale' } });
  await leaver.delete(sample.action);
  await member.delete(path);
  const before = (await member.sync()).body.documents;
  expect(JSON.stringify(before)).toContain('Layla Leaver');

  await leave(leaver);
  await member.put(sample.goal, { name: 'My goal', was: { name: 'Stale' } });
  expect(await tablesNaming(server, [leaver.id, 'Layla Leaver'])).toEqual([]);
  const { documents, unknown } = (await member.sync([], tagsOf(before))).body;
  expect(unknown).toEqual([]);
  expect(documents[0].trash).toHaveLength(1);
  const kept = documents[0].conflicts.map(({ value, author }) => [value, author?.name]);
  expect(kept).toContainEqual(['Hers', '']);
  expect(kept).toContainEqual(['Her goal', '']);
});

test('two people who write in each other’s plans can leave at once', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const theirs = await addSamplePlan(friend);
  await share(member, entityOf(sample), friend);
  await share(friend, entityOf(theirs), member);
  await member.put(theirs.plan, { name: 'A' });
  await friend.put(sample.plan, { name: 'B' });
  const replies = await Promise.all([leave(member), leave(friend)]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  expect(await tablesNaming(server, [member.id, friend.id])).toEqual([]);
});

test('a picture that another person’s duplicate names passes to that person', async ({
  server,
  member,
  friend,
}) => {
  const png = await picture().png().toBuffer();
  const add = async () => (await upload(server, member, png)).body.url;
  const [copied, unshared] = [await add(), await add()];
  await member.post('/poster', { coverUrl: unshared });
  const { body: poster } = await member.post('/poster', { coverUrl: copied });
  await share(member, { entityName: 'poster', entityId: poster.id }, friend, 'read');
  expect((await friend.post(`/poster/duplicate/${poster.id}`)).status).toBe(201);

  expect((await leave(member)).status).toBe(200);
  const kept = await download(server, friend, copied);
  expect([kept.status, (await kept.blob()).type]).toEqual([200, 'image/png']);
  expect((await download(server, friend, unshared)).status).toBe(404);
  expect(await tablesNaming(server, [member.id])).toEqual([]);
  expect(await readdir(join(server.folder, 'uploads'))).toHaveLength(1);
  await leave(friend);
  expect(await readdir(join(server.folder, 'uploads'))).toEqual([]);
});

test('it takes her password, works after expiry, and spares the only Admin', async ({ server }) => {
  const expired = await server.signUp({ subscriptionEndsAt: server.now });
  expect((await leave(expired, 'Wrong-pass1!')).body.code).toBe('wrongPassword');
  expect((await leave(expired)).status).toBe(200);
  await server.addUser({ role: 'admin', demo: 1 });
  const admins = [await server.signUp({ role: 'admin' }), await server.signUp({ role: 'admin' })];
  expect((await leave(admins[0])).status).toBe(200);
  expect((await leave(admins[1])).body.code).toBe('lastAdmin');
});

test('of two Admins who leave at once, one stays', async ({ server }) => {
  const admins = [await server.signUp({ role: 'admin' }), await server.signUp({ role: 'admin' })];
  const replies = await Promise.all(admins.map((admin) => leave(admin)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});
