import { expect } from 'vitest';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import { tagsOf } from '#tests/support/rest-client.ts';
import { storedDocuments } from '#tests/support/stored-documents.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { accept, followed, give, offersTo } from '#tests/support/with-programme.ts';
import { emailsOf, test } from '#tests/support/with-share.ts';

const agendaOf = async (client) => (await client.get('/agenda?from=2027-03-01&to=2027-04-03')).body;
const othersHeldBy = async (client) =>
  (await client.sync()).body.documents.filter(({ ownerId }) => ownerId !== client.id);

test('a programme starts on each one’s day, and is in her agenda and never in its follower’s', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const other = await server.signUp();
  await member.put(sample.action, { startDate: '2026-01-01', endDate: '2026-01-03' });
  const habit = { name: 'Breathe', startDate: '2026-01-02', repeat: 'FREQ=DAILY;UNTIL=20260103' };
  await member.post(`${sample.goal}/action`, habit);
  await give(member, sample, emailsOf(friend), { startOn: '2027-04-01' });
  await give(member, sample, emailsOf(other), { startOn: '2027-03-08' });
  expect(await offersTo(friend)).toMatchObject([{ follow: true, startOn: '2027-04-01' }]);
  await accept(friend);
  await accept(other);
  const days = async (client) =>
    (await agendaOf(client)).map(({ date, name }) => `${date} ${name}`).sort();
  expect(await days(friend)).toEqual([
    '2027-04-02 Breathe',
    '2027-04-03 Breathe',
    '2027-04-03 Buy shoes',
  ]);
  // She accepts on the 10th, and has missed no day before it.
  expect(await days(other)).toEqual(['2027-03-10 Breathe', '2027-03-10 Buy shoes']);
  expect(await agendaOf(member)).toEqual([]);
});

test('a client whose date is behind the server’s has her first day', async ({
  member,
  friend,
  sample,
}) => {
  await member.put(sample.action, { repeat: 'FREQ=DAILY;COUNT=1' });
  await give(member, sample, emailsOf(friend), { startOn: '2027-03-09' });
  await accept(friend, { today: '2027-03-09' });
  expect(await agendaOf(friend)).toMatchObject([{ date: '2027-03-09' }]);
});

test.for([
  [true, { follow: true }, 1],
  [true, { follow: false }, 0],
  [true, {}, 0],
  [false, { follow: true }, 0],
])(
  'asking %s and answering %j lets the sender read %i of her plans',
  async ([follow, answer, count], { member, friend, sample }) => {
    await addSamplePlan(friend);
    await give(member, sample, emailsOf(friend), { follow });
    const id = await accept(friend, answer);
    const held = { id, access: { permission: 'read', followed: true } };
    expect(await othersHeldBy(member)).toMatchObject(count ? [held] : []);
    expect((await member.get('/shared?entityName=salplan')).body).toMatchObject(
      count ? [{ followed: true }] : [],
    );
    expect((await member.get('/shared/copies/sent')).body).toMatchObject([
      { status: 'APPROVED', follow: count > 0, acceptedAs: id },
    ]);
  },
);

test('she stops being followed, and a repeated acceptance does not start it again', async ({
  member,
  friend,
  sample,
}) => {
  await give(member, sample, emailsOf(friend));
  const [offer] = await offersTo(friend);
  const id = await accept(friend);
  const have = tagsOf((await member.sync()).body.documents);
  const [{ followers }] = (await friend.get('/shared/by-me')).body;
  expect(followers).toMatchObject([{ person: { id: member.id } }]);
  await friend.delete(`/shared/${followers[0].shareId}`);
  await friend.put(`/shared/copies/${offer.id}/approve`, { follow: true });
  expect((await member.sync([], have)).body.removed).toEqual([id]);
  expect((await friend.get(`/plan/${id}`)).status).toBe(200);
});

test('accepting links her record, another address unlinks it, and nobody else can read it', async ({
  member,
  friend,
  sample,
}) => {
  const { id } = (
    await member.post('/client', { name: 'Huda', email: friend.user.email.toUpperCase() })
  ).body;
  await followed(member, sample, friend);
  expect((await member.put(`/client/${id}`, { note: 'Mornings' })).body.accountId).toBe(friend.id);
  expect((await friend.get(`/client/${id}`)).status).toBe(404);
  expect(
    (await member.put(`/client/${id}`, { email: 'new@example.test' })).body.accountId,
  ).toBeNull();
  expect((await member.put(`/client/${id}`, { email: 'a,b@example.test' })).status).toBe(400);
});

async function pair({ member, friend, sample }) {
  const { body: record } = await member.post('/client', {
    name: 'H.',
    email: friend.user.email,
    note: 'Mornings',
  });
  await member.post('/session', {
    name: 'H.',
    clientId: record.id,
    date: '2027-03-01',
    caseId: 'anger',
  });
  const planId = await followed(member, sample, friend);
  await member.post(`/plan/${planId}/comment`, { text: 'From the practitioner' });
  await friend.post(`/plan/${planId}/comment`, { text: 'From the client', to: member.id });
  return planId;
}

/** Deletes `leaving`, and expects no trace of her on the server or on the other's device. */
async function erase(server, leaving, staying) {
  const held = (await staying.sync()).body.documents;
  await leaving.call('DELETE', '/user/me', { password: PASSWORD });
  const { removed, unknown } = (await staying.sync([], tagsOf(held))).body;
  const hers = held.filter(({ ownerId }) => ownerId === leaving.id).map(({ id }) => id);
  expect([removed.sort(), unknown]).toEqual([hers.sort(), []]);
  const { db } = server.services;
  const tables = ['shares', 'copies', 'comments', 'documentBodies', 'documentPatches'];
  const rows = await Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute()));
  for (const trace of [leaving.id, leaving.user.email, leaving.user.name])
    expect(JSON.stringify(rows)).not.toContain(trace);
  return (await storedDocuments(db))
    .map(({ kind, data }) => `${kind}: ${data.text ?? data.name}`)
    .sort();
}

test('a client’s deletion takes her link, plan and comments, and leaves the practitioner’s own', async ({
  server,
  member,
  friend,
  sample,
}) => {
  await pair({ member, friend, sample });
  expect(await erase(server, friend, member)).toEqual([
    'client: H.',
    'comment: From the practitioner',
    'plan: Year',
    'session: H.',
  ]);
  expect((await member.get('/client')).body).toMatchObject([
    { accountId: null, email: null, note: 'Mornings' },
  ]);
});

test('a practitioner’s deletion takes her share and comments, and leaves the client’s own', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const planId = await pair({ member, friend, sample });
  expect(await erase(server, member, friend)).toEqual(['comment: From the client', 'plan: Year']);
  expect((await friend.get('/shared/by-me')).body).toEqual([]);
  // What was for one person does not become for all.
  expect((await friend.get(`/plan/${planId}/comment`)).body).toMatchObject([{ to: 'other' }]);
});
