import { sql } from 'kysely';
import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { copyDatabase, restoreDatabase } from '#tests/support/database-copy.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { change } from '#tests/support/rest-client.ts';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import { entityOf, share, test } from '#tests/support/with-share.ts';

const asksForHave = { results: [], documents: [], more: true, cursor: null };

/** A device that has everything. Each call sends its cursor, and moves it on if it gets one. */
async function follower(client) {
  const sync = async (fields) =>
    (await client.post('/sync', { userId: client.id, ...fields })).body;
  let { cursor } = await sync({ cursor: null });
  return async (changes = []) => {
    const reply = await sync({ cursor, changes });
    cursor = reply.cursor ?? cursor;
    return reply;
  };
}

const patchesIn = ({ documents }) => documents.flatMap(({ patches }) => patches);

test('rule 3: a cursor stands for any number of documents', async ({ member, friend }) => {
  for (let n = 0; n < 30; n += 1) {
    await addSamplePlan(member);
    await share(friend, entityOf(await addSamplePlan(friend)), member);
  }
  const reply = await (await follower(member))();
  expect(reply).toMatchObject({ documents: [], removed: [], more: false });
  expect(reply.cursor.length).toBeLessThan(60);
});

test('rule 3: the writer, her other device and a recipient get a tick, and no trash with it', async ({
  member,
  friend,
  sample,
}) => {
  await share(member, entityOf(sample), friend, 'read');
  await member.delete(
    `/plan/aspect/${(await member.post(`${sample.plan}/aspect`, { name: 'Old' })).body.id}`,
  );
  const devices = [await follower(member), await follower(member), await follower(friend)];
  const tick = change('PUT', sample.action, { complete: true, completedOn: '2027-03-10' });
  const path = '/data/aspects/0/goals/0/actions/0';
  for (const [at, sync] of devices.entries()) {
    const reply = await sync(at ? [] : [tick]);
    expect(patchesIn(reply)).toEqual([
      { op: 'replace', path: `${path}/complete`, value: true },
      { op: 'replace', path: `${path}/completedOn`, value: '2027-03-10' },
    ]);
    expect(JSON.stringify(reply)).not.toContain('Old');
    expect((await sync()).documents).toEqual([]);
  }
});

test('rule 3: a patch holds nothing that its reader may not see now', async ({
  member,
  friend,
  sample,
}) => {
  await share(member, entityOf(sample), friend, 'read');
  const [owner, recipient] = [await follower(member), await follower(friend)];
  const secret = (await member.post(`${sample.goal}/action`, { name: 'Secret' })).body;
  await member.delete(`/plan/aspect/goal/action/${secret.id}`);
  await member.put(sample.plan, { name: 'Draft' });
  await member.put(sample.plan, { name: 'Final', was: { name: 'Year' } });
  expect(patchesIn(await recipient())).toEqual([
    { op: 'replace', path: '/data/name', value: 'Final' },
  ]);
  expect(patchesIn(await owner())).toMatchObject([
    { path: '/data/name' },
    { op: 'add', path: '/conflicts/0', value: { value: 'Draft' } },
    { op: 'add', path: '/trash/0', value: { part: { name: 'Secret' } } },
  ]);
});

test('rule 3: patches outlast one rewrite of the body, and a device further behind gets the whole', async ({
  server,
  member,
}) => {
  const { id } = (await member.post('/plan', largePlan(1, 2, 100))).body;
  const { db } = server.services;
  const body = () => db.selectFrom('documentBodies').select('position').executeTakeFirst();
  let edits = 0;
  async function editUntilRewritten() {
    const [{ position }, first] = [await body(), edits];
    while ((await body()).position === position)
      await member.put(`/plan/${id}`, { name: `${(edits += 1)}` });
    expect(edits - first).toBeGreaterThan(20);
  }
  const [near, far] = [await follower(member), await follower(member)];
  await editUntilRewritten();
  expect(patchesIn(await near())).toEqual([
    { op: 'replace', path: '/data/name', value: `${edits}` },
  ]);
  await editUntilRewritten();
  await member.put(`/plan/${id}`, { name: 'Last' });
  await server.restart();
  expect((await far()).documents).toMatchObject([{ data: { name: 'Last' } }]);
  expect(patchesIn(await near())).toMatchObject([{ value: 'Last' }]);
});

test('rule 3: each change of access asks for `have`, and the changes sent with it apply once', async ({
  member,
  friend,
  sample,
}) => {
  let path;
  for (const changeAccess of [
    async () => (path = await share(member, entityOf(sample), friend)),
    () => member.put(path, { permission: 'read' }),
    () => member.delete(sample.plan),
    () => member.post(`/document/${sample.ids.plan}/restore`),
    () => member.delete(path),
  ]) {
    const sync = await follower(friend);
    await changeAccess();
    const create = change('POST', '/plan', { name: 'Hers' });
    expect(await sync([create])).toMatchObject(asksForHave);
    expect((await friend.sync([create])).body.results).toMatchObject([{ status: 201 }]);
  }
  expect((await friend.get('/plan')).body).toHaveLength(5);
});

test('rule 10: a purge reaches a device through its cursor', async ({ server, member, sample }) => {
  await member.delete(sample.plan);
  const { cursor } = (await member.post('/sync', { userId: member.id, cursor: null })).body;
  server.now += 31 * DAY_MS;
  await removeExpired(server.services);
  const later = await server.logIn(member.user);
  expect((await later.post('/sync', { userId: member.id, cursor })).body).toMatchObject({
    removed: [sample.ids.plan],
    documents: [],
  });
});

test.for(['restarted', 'still running'])(
  'rule 10: a restored server that is %s knows no later cursor, however far it counts on',
  async (state, { server, member, friend, sample }) => {
    await share(member, entityOf(sample), friend);
    const backup = await copyDatabase(server.services.db);
    const earlier = await follower(member);
    await member.put(sample.plan, { name: 'Lost' });
    const later = [await follower(member), await follower(friend)];
    await restoreDatabase(server.services.db, backup);
    if (state === 'restarted') await server.restart();
    for (const name of ['One', 'Two', 'Three']) {
      for (const sync of later) expect(await sync()).toMatchObject(asksForHave);
      await member.put(sample.plan, { name });
    }
    expect(patchesIn(await earlier())).toMatchObject([{ value: 'Three' }]);
  },
);

test('a cursor of another user’s, or one that is made up, asks for `have`', async ({
  member,
  friend,
  sample: _,
}) => {
  const { cursor: hers } = (await member.post('/sync', { userId: member.id, cursor: null })).body;
  for (const cursor of [hers, 'x', '..', '\0~1.0.x', `x~${'z'.repeat(100)}.0.x`]) {
    expect((await friend.post('/sync', { userId: friend.id, cursor })).body).toMatchObject(
      asksForHave,
    );
  }
});

test.runIf(process.env.TEST_DATABASE_URL)(
  'a cursor never passes a write that commits late',
  async ({ server, member, friend, sample }) => {
    const { db } = server.services;
    const [other, reader] = [await addSamplePlan(friend), await server.signUp()];
    await share(member, entityOf(sample), reader);
    await share(friend, entityOf(other), reader);
    const sync = await follower(reader);
    const blocked = sql`select pid from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    let late;
    await db.transaction().execute(async (tx) => {
      // Her write takes its position, and then waits to record it.
      await tx
        .selectFrom('versionTokens')
        .select('last')
        .where('ownerId', '=', member.id)
        .forUpdate()
        .execute();
      server.now += 1000;
      late = member.put(sample.plan, { name: 'Late' });
      await expect
        .poll(async () => (await blocked.execute(db)).rows, { timeout: 30_000 })
        .toHaveLength(1);
      server.now += 1000;
      await friend.put(other.plan, { name: 'Prompt' });
      expect(patchesIn(await sync())).toMatchObject([{ value: 'Prompt' }]);
    });
    await late;
    expect(await sync()).toMatchObject(asksForHave);
  },
);
