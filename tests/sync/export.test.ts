import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect } from 'vitest';
import { readExport, writeExport } from '#domain/accounts/own-data/export-file.ts';
import { additionsFrom } from '#domain/accounts/own-data/import-changes.ts';
import { issuesFrom } from '#domain/accounts/own-data/import-issues.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { DAY_MS } from '#domain/limits.ts';
import { addAction } from '#domain/plans/commands.ts';
import { FORMAT } from '#domain/sync/protocol.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { translators } from '#server/translate.ts';
import { comparable } from '#tests/support/comparable.ts';
import { addEveryKind, documentsOf, send } from '#tests/support/every-kind.ts';
import { namesOf } from '#tests/support/sample-plan.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { test } from '#tests/support/with-share.ts';

async function exportOf(client) {
  const documents = await documentsOf(client);
  return writeExport({ id: crypto.randomUUID(), documents, pictures: new Map() }, {});
}

async function importInto(client, zip) {
  const author = { userId: client.id, deviceId: 'd', name: '', deviceName: '' };
  const documents = new Map((await documentsOf(client)).map((doc) => [doc.id, doc]));
  const additions = additionsFrom(await readExport('mine.zip', zip), { author, documents });
  await send(
    client,
    additions.flatMap(({ calls }) => calls),
  );
  return additions.length;
}

test('an export imported into an empty account gives equal documents of every kind', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const hers = await addEveryKind({ server, member, sample });

  const zip = await exportOf(member);
  const madeAt = server.now;
  server.now += 60_000;
  await importInto(friend, zip);
  const dated = (await documentsOf(friend)).filter((doc) => !isBuiltIn(doc));
  expect(new Set(dated.map(({ createdAt }) => createdAt))).toEqual(new Set([madeAt]));
  expect(comparable(await documentsOf(friend))).toEqual(comparable(hers));
  expect([await importInto(friend, zip), await importInto(member, zip)]).toEqual([0, 0]);
});

test('an import replaces nothing: an older plan comes in beside the newer', async ({
  member,
  sample,
}) => {
  const { body: folder } = await member.post('/entity-groups/create', { name: 'Home' });
  await member.put('/preferences', { theme: 'dark', hijri: true });
  const zip = await exportOf(member);
  await member.put(sample.plan, { name: 'Year, revised' });
  await member.put(`/entity-groups/${folder.id}`, { name: 'House' });
  await member.put('/preferences', { theme: 'light', hijri: false });

  expect(await importInto(member, zip)).toBe(1);
  expect(namesOf((await member.get('/plan')).body).sort()).toEqual(['Year', 'Year, revised']);
  expect(namesOf((await member.get('/entity-groups/all')).body)).toEqual(['House']);
  expect((await member.get('/preferences')).body).toMatchObject({ theme: 'light', hijri: false });
});

test('an import adds to the inbox and the journal only what they lack', async ({
  member,
  server,
}) => {
  await member.post('/inbox/action', { name: 'Kept' });
  const { id } = (await member.post('/inbox/action', { name: 'Purged' })).body;
  await member.put('/journal/day', { date: '2027-03-10', text: 'First' });
  const zip = await exportOf(member);
  await member.put('/journal/day', { date: '2027-03-10', text: 'Second' });
  await member.delete(`/plan/aspect/goal/action/${id}`);
  server.now += 31 * DAY_MS;
  await removeExpired(server.services);
  const later = await server.logIn(member.user);

  expect([await importInto(later, zip), await importInto(later, zip)]).toEqual([1, 0]);
  const [{ aspects }, ...others] = (await later.get('/plan')).body;
  expect([namesOf(aspects[0].goals[0].actions), others]).toEqual([['Kept', 'Purged'], []]);
  expect((await later.get('/journal')).body.days).toMatchObject([{ text: 'Second' }]);
});

test('an imported Sync issue is about the imported plan, and Retry puts its work there', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const phone = await new TestDevice(server).signIn(member.user);
  await phone.sync();
  const action = { id: server.newId(), goalId: sample.ids.goal, name: 'Stretch' };
  await phone.run(addAction, action, sample.ids.plan);
  await member.delete(sample.goal);
  await phone.sync();
  const work = { documents: await documentsOf(member), issues: phone.state.issues };
  const zip = writeExport({ id: server.newId(), ...work, pictures: new Map() }, {});
  const file = await readExport('mine.zip', zip);
  const lackedBy = ({ account, state }) => issuesFrom(file, { ...state, author: account });
  expect(lackedBy(phone)).toEqual([]);

  await importInto(friend, zip);
  const laptop = await new TestDevice(server).signIn(friend.user);
  await laptop.sync();
  const [issue] = lackedBy(laptop);
  await laptop.db.issues.put(issue);
  await laptop.sync();
  expect(lackedBy(laptop)).toEqual([]);
  await laptop.resolve(issue.documentId, 'retry');
  await laptop.sync();
  const [{ aspects }] = (await friend.get('/plan')).body;
  expect(namesOf(aspects[0].goals[0].actions)).toEqual(['Buy shoes', 'Stretch']);

  work.issues[0] = { ...work.issues[0], copies: [{ ...issue.copies[0], data: { aspects: 1 } }] };
  const broken = writeExport({ id: server.newId(), ...work, pictures: new Map() }, {});
  await expect(readExport('mine.zip', broken)).rejects.toThrow('damagedExport');
});

test('a create’s madeAt is never in the future, and must be a time', async ({ server, member }) => {
  expect((await member.post('/plan', { name: 'A', madeAt: 'then' })).status).toBe(400);
  await member.post('/plan', { name: 'A', madeAt: server.now + 1 });
  expect(await documentsOf(member)).toMatchObject([{ createdAt: server.now }]);
});

test('a damaged, foreign or newer file is refused by name', async ({ member, sample: _ }) => {
  const zip = await exportOf(member);
  const text = new TextDecoder().decode(unzipSync(zip)['masar.json']);
  const packed = (content, name = 'masar.json') =>
    zipSync({ [name]: strToU8(content) }, { level: 0 });
  const refusal = (bytes) =>
    readExport('mine.zip', bytes).then(
      ({ documents }) => `${documents.length} read`,
      (error) => translators.en._(error.text),
    );
  const flipped = Buffer.from(packed(text));
  flipped.write('Bug', flipped.indexOf('Buy'));
  const damaged = [
    zip.slice(0, -30),
    flipped,
    packed(text.slice(0, -9)),
    packed(text.replace('"plan"', '"x"')),
  ];
  for (const bytes of damaged) expect(await refusal(bytes)).toMatch(/^“mine.zip” is damaged/);
  for (const bytes of [new Uint8Array(), strToU8(text), packed(text, 'a.json'), packed('[]')])
    expect(await refusal(bytes)).toMatch(/^“mine.zip” is not a file exported from Masar/);
  const newer = packed(JSON.stringify({ ...JSON.parse(text), format: FORMAT + 1 }));
  expect(await refusal(newer)).toMatch(/^“mine.zip” comes from a newer version/);
  expect(await refusal(packed(`\ufeff${text}`, 'unpacked/masar.json'))).toBe('1 read');
});
