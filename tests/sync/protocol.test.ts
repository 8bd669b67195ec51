import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { FORMAT } from '#domain/sync/protocol.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { change, tagsOf } from '#tests/support/rest-client.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/test-server.ts';
import { rewriteStored } from '#tests/support/stored-documents.ts';

const newId = () => crypto.randomUUID();
const statuses = (reply) => reply.body.results.map(({ status }) => status);

test('rules 2 and 4: one batch makes a plan and its parts by their own ids, in one write', async ({
  server,
  member,
}) => {
  const [plan, aspect] = [newId(), newId()];
  const reply = await member.sync([
    change('POST', '/plan', { id: plan, name: 'P' }),
    change('POST', `/plan/${plan}/aspect`, { id: aspect, name: 'A' }),
    change('POST', `/plan/aspect/${aspect}/goal`, {}),
    change('POST', `/plan/aspect/${aspect}/goal`, { name: 'G' }),
  ]);
  expect(statuses(reply)).toEqual([201, 201, 400, 201]);
  expect(reply.body.documents).toMatchObject([
    {
      id: plan,
      kind: 'plan',
      access: { permission: 'owner' },
      data: { aspects: [{ id: aspect, goals: [{ id: reply.body.results[3].id }] }] },
    },
  ]);
  expect(await server.services.db.selectFrom('documentPatches').selectAll().execute()).toEqual([]);
});

test('rule 2: a taken id gets 409, whoever has it, and the refusal takes no other id', async ({
  server,
  member,
}) => {
  const { ids, plan, goal } = await addSamplePlan(member);
  await member.delete(goal);
  const stranger = await server.signUp();
  const free = newId();
  for (const id of Object.values(ids)) {
    expect((await member.post(`${plan}/aspect`, { id, name: 'x' })).status).toBe(409);
    expect((await stranger.post('/plan', { id, name: 'x' })).status).toBe(409);
    expect(
      (
        await stranger.post('/plan', {
          name: 'x',
          aspects: [
            { id: free, name: 'x' },
            { id, name: 'x' },
          ],
        })
      ).status,
    ).toBe(409);
  }
  expect(
    (
      await member.post('/plan', {
        name: 'x',
        aspects: [
          { id: free, name: 'x' },
          { id: free, name: 'x' },
        ],
      })
    ).status,
  ).toBe(409);
  expect((await member.post(`${plan}/aspect`, { id: free, name: 'x' })).status).toBe(201);
});

test('rule 3: a device gets only what it lacks, as a patch if it holds a recent version', async ({
  member,
}) => {
  const { goal, plan } = await addSamplePlan(member);
  const have = tagsOf((await member.sync()).body.documents);
  expect((await member.sync([], have)).body).toEqual({
    results: [],
    documents: [],
    removed: [],
    unknown: [],
    more: false,
  });

  const [patched] = (await member.sync([change('PUT', goal, { name: 'Walk' })], have)).body
    .documents;
  expect([patched.data, patched.patch]).toEqual([
    undefined,
    [{ op: 'replace', path: '/aspects/0/goals/0/name', value: 'Walk' }],
  ]);
  await member.put(plan, { name: 'Elsewhere' });
  const swim = [change('PUT', goal, { name: 'Swim' })];
  const [both] = (await member.sync(swim, tagsOf([patched]))).body.documents;
  expect(both).toMatchObject({ conflicts: [], trash: [] });
  expect([both.writers, both.patch.map(({ value }) => value)]).toEqual([
    undefined,
    ['Elsewhere', 'Swim'],
  ]);
});

test('rule 3: a large download comes in pages, and a changed document is on the first', async ({
  server,
  member,
}) => {
  const { ids } = await addSamplePlan(member);
  const actions = Array.from({ length: 60 }, () => ({ name: 'a', note: 'x'.repeat(20_000) }));
  for (let n = 0; n < 4; n += 1) {
    server.now += 1;
    await member.post('/plan', {
      name: 'Big',
      aspects: [{ name: 'A', goals: [{ name: 'G', actions }] }],
    });
  }
  const first = (await member.sync([change('PUT', `/plan/${ids.plan}`, { name: 'Year' })])).body;
  expect([first.more, namesOf(first.documents.map(({ data }) => data))]).toEqual([
    true,
    ['Year', 'Big', 'Big'],
  ]);
  const second = (await member.sync([], tagsOf(first.documents))).body;
  expect([second.more, second.documents.length]).toEqual([false, 2]);
});

test('rule 3: a request holds at most 200 changes and 1 MB, or one change', async ({ member }) => {
  const create = (padding = '') => change('POST', '/plan', { name: 'P', padding });
  const many = await member.sync(Array.from({ length: 201 }, () => create()));
  expect(many.body.message).toEqual(['changes has too many entries. The most allowed is 200.']);
  const big = 'x'.repeat(1024 * 1024);
  expect((await member.sync([create(big), create()])).body.code).toBe('batchTooLarge');
  expect(statuses(await member.sync([create(big)]))).toEqual([201]);
});

test('rule 5: a repeat gets the first status and id for 180 days, and has no effect', async ({
  server,
}) => {
  const user = await server.addUser();
  const plan = newId();
  const changes = [
    change('PUT', `/plan/${plan}`, { name: 'Too early' }),
    change('POST', '/plan', { id: plan, name: 'P' }),
    change('POST', '/plan', { name: 'Q' }),
  ];
  const first = await (await server.logIn(user)).sync(changes);
  server.now += 179 * DAY_MS;
  await removeExpired(server.services);
  const later = await server.logIn(user);
  expect(statuses(first)).toEqual([404, 201, 201]);
  expect((await later.sync(changes)).body.results).toEqual(first.body.results);
  expect(namesOf((await later.get('/plan')).body).sort()).toEqual(['P', 'Q']);
});

test('rule 5: keys belong to a user, and another change under a used key is refused', async ({
  server,
  member,
}) => {
  const create = (user, name) => user.post('/plan', { name }, { 'idempotency-key': 'k1' });
  const [first, again] = [await create(member, 'P'), await create(member, 'P')];
  expect([again.status, again.body]).toEqual([201, first.body]);
  expect((await create(member, 'Q')).body.code).toBe('keyReused');
  expect((await create(await server.signUp(), 'P')).body.id).not.toBe(first.body.id);
  expect((await member.get('/plan')).body).toHaveLength(1);
});

test('rule 9: expiry means later: it ends the batch, is not recorded, and documents still come', async ({
  server,
  member,
}) => {
  const { plan } = await addSamplePlan(member);
  const changes = [change('PUT', plan, { name: 'A' }), change('PUT', plan, { name: 'B' })];
  await server.setSubscriptionEnd(member, server.now - 1);
  const { body } = await member.sync(changes);
  expect(body).toMatchObject({
    results: [{ status: 403, error: { cause: 'subscription' } }],
    documents: [{ data: { name: 'Year' } }],
  });
  await server.setSubscriptionEnd(member, server.now + DAY_MS);
  expect(statuses(await member.sync(changes))).toEqual([200, 200]);
});

test('rule 9: a change that breaks the server gets a 500 of its own, and those before it stand', async ({
  server,
  member,
}) => {
  const [sound, broken] = [await addSamplePlan(member), await addSamplePlan(member)];
  await rewriteStored(server, broken.ids.plan, () => '{"data":null}');
  const changes = [
    change('PUT', sound.plan, { name: 'A' }),
    change('PUT', broken.goal, { name: 'B' }),
    change('PUT', sound.plan, { name: 'C' }),
  ];
  const { version } = await server.services.db
    .selectFrom('documents')
    .selectAll()
    .where('id', '=', broken.ids.plan)
    .executeTakeFirst();
  expect(statuses(await member.sync(changes, { [broken.ids.plan]: `${version}.o` }))).toEqual([
    200, 500,
  ]);
  expect((await member.get(sound.plan)).body.name).toBe('A');
});

test('rule 10: an id or version that the server never issued is unknown, and never removed', async ({
  server,
  member,
}) => {
  const { ids } = await addSamplePlan(member);
  const [theirs] = (
    await (await server.signUp()).sync([change('POST', '/plan', { name: 'Theirs' })])
  ).body.documents;
  const stray = newId();
  const { body } = await member.sync([], {
    [ids.plan]: `${newId()}.o`,
    [stray]: 'x',
    ...tagsOf([theirs]),
  });
  expect(body).toMatchObject({
    removed: [],
    unknown: [ids.plan, stray, theirs.id],
    documents: [{ id: ids.plan }],
  });
});

test('rules 12 and 14: another user’s id gets 401, and a newer format 503', async ({ member }) => {
  const changes = [change('POST', '/plan', { name: 'P' })];
  expect((await member.post('/sync', { userId: newId(), changes })).status).toBe(401);
  expect(
    (await member.post('/sync', { userId: member.id, format: FORMAT + 1, changes })).status,
  ).toBe(503);
  expect((await member.get('/plan')).body).toEqual([]);
});

test('rule 11: a write pokes the user’s other device', async ({ server, member }) => {
  const laptop = await server.logIn(member.user);
  const { ticket } = (await laptop.post('/sync/ticket')).body;
  const stream = (await server.fetch(`/api/sync/pokes?ticket=${ticket}`)).body
    .pipeThrough(new TextDecoderStream())
    .getReader();
  expect((await stream.read()).value).toContain('event: ping');
  await member.sync([change('POST', '/plan', { name: 'P' })]);
  expect((await stream.read()).value).toContain('event: poke');
  await stream.cancel();
  expect((await server.visitor.get('/sync/pokes?ticket=x')).status).toBe(401);
});
