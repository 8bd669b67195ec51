import { sql } from 'kysely';
import { expect, vi } from 'vitest';
import { lockUsers } from '#server/db/user-lock.ts';
import { lockHeads } from '#server/documents/store.ts';
import { createApp } from '#server/http/app.ts';
import { openServices } from '#server/services.ts';
import { change, restClient, tagsOf } from '#tests/support/rest-client.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { entityOf, share, test as base } from '#tests/support/with-share.ts';
import { rewriteStored } from '#tests/support/stored-documents.ts';

/** Six users, each with a plan. Each has called once, so their next calls stay in step. */
const test = base.extend({
  crowd: async ({ server }, use) => {
    const crowd = [];
    while (crowd.length < 6) {
      const user = await server.signUp();
      crowd.push({ ...user, sample: await addSamplePlan(user) });
    }
    await use(crowd);
  },
});

const rename = (user, name) => user.sync([change('PUT', user.sample.plan, { name })]);
const nameOf = async (user) => (await user.get(user.sample.plan)).body.name;
const statusesOf = (replies) =>
  replies.flatMap(({ body }) => body.results.map((one) => one.status));

test('users who sync at once share a transaction, and each gets only her own', async ({
  server,
  crowd,
}) => {
  const transactions = vi.spyOn(server.services.db, 'transaction');
  const replies = await Promise.all(
    // One key for all: a key belongs to its user.
    crowd.map((user) =>
      user.sync([{ ...change('PUT', user.sample.plan, { name: user.id }), key: 'same' }]),
    ),
  );
  expect(transactions).toHaveBeenCalledTimes(1);
  expect(replies.map(({ body }) => body.documents.map(({ data }) => data.name))).toEqual(
    crowd.map(({ id }) => [id]),
  );
  expect(await Promise.all(crowd.map(nameOf))).toEqual(crowd.map(({ id }) => id));
});

test('rule 4: a queue that alternates between plans is one transaction, with one write of each', async ({
  server,
  member,
  sample,
}) => {
  const plans = [sample, await addSamplePlan(member), await addSamplePlan(member)];
  const transactions = vi.spyOn(server.services.db, 'transaction');
  const changes = Array.from({ length: 30 }, (_, n) =>
    change('PUT', plans[n % 3].plan, { name: `${n}` }),
  );
  const { body } = await member.sync(changes);
  expect(transactions).toHaveBeenCalledTimes(1);
  expect(namesOf(body.documents.map(({ data }) => data)).sort()).toEqual(['27', '28', '29']);
  expect(
    await server.services.db.selectFrom('documentPatches').select('base').execute(),
  ).toHaveLength(3);
});

test('changes at once to one plan, and repeats of one key, each apply once', async ({ crowd }) => {
  const [owner, ...others] = crowd;
  for (const other of others) await share(owner, entityOf(owner.sample), other);
  const replies = await Promise.all(
    crowd.flatMap((user) => {
      const add = change('POST', `${owner.sample.goal}/action`, { name: user.id });
      return [user.sync([add]), user.sync([add])];
    }),
  );
  expect(statusesOf(replies)).toEqual(Array(12).fill(201));
  const { actions } = (await owner.get(owner.sample.plan)).body.aspects[0].goals[0];
  expect(namesOf(actions.slice(1)).sort()).toEqual(crowd.map(({ id }) => id).sort());
});

test('a stranger in the same transaction learns and changes nothing', async ({
  crowd: [owner, stranger],
}) => {
  const replies = await Promise.all([
    stranger.sync([change('PUT', owner.sample.plan, { name: 'Mine' })]),
    rename(owner, 'Hers'),
  ]);
  expect(statusesOf(replies)).toEqual([404, 200]);
  expect(Object.keys(tagsOf(replies[0].body.documents))).toEqual([stranger.sample.ids.plan]);
  expect(await nameOf(owner)).toBe('Hers');
});

test('a document that cannot be read fails its own change and no other', async ({
  server,
  crowd,
}) => {
  const [unlucky, ...others] = crowd;
  await rewriteStored(server, unlucky.sample.ids.plan, () => '{');
  const [failed, ...replies] = await Promise.all(crowd.map((user) => rename(user, 'New')));
  expect([failed.status, ...statusesOf(replies)]).toEqual([500, 200, 200, 200, 200, 200]);
  expect(await Promise.all(others.map(nameOf))).toEqual(Array(5).fill('New'));
});

test('a document kept in memory gives way to what another instance wrote', async ({
  server,
  member,
  sample,
}) => {
  const second = await openServices(server.services.config, { now: () => server.now });
  const elsewhere = restClient(createApp(second).request, member.accessToken);
  await elsewhere.put(sample.plan, { name: 'Renamed elsewhere' });
  await second.close();
  await member.post(`${sample.goal}/action`, { name: 'Added here' });
  expect((await member.sync()).body.documents[0].data.name).toBe('Renamed elsewhere');
  const { name, aspects } = (await member.get(sample.plan)).body;
  expect([name, aspects[0].goals[0].actions.at(-1).name]).toEqual([
    'Renamed elsewhere',
    'Added here',
  ]);
});

test.runIf(process.env.TEST_DATABASE_URL)(
  'a locked user and a locked document wait, and hold up nobody else',
  async ({ server: { services }, crowd }) => {
    const { db } = services;
    const blocked = sql`select pid from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    let replies;
    await db.transaction().execute(async (tx) => {
      await lockUsers(tx, [crowd[0].id], 'wait');
      await lockHeads(tx, [crowd[1].sample.ids.plan], 'wait');
      replies = crowd.map((user) => rename(user, 'New'));
      expect(statusesOf(await Promise.all(replies.slice(2)))).toEqual([200, 200, 200, 200]);
      await expect
        .poll(async () => (await blocked.execute(db)).rows, { timeout: 30_000 })
        .toHaveLength(2);
    });
    expect(statusesOf(await Promise.all(replies))).toEqual(Array(6).fill(200));
    expect(await Promise.all(crowd.map(nameOf))).toEqual(Array(6).fill('New'));
  },
);
