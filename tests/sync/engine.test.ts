import { expect } from 'vitest';
import { SignedOut } from '#client/offline/api.ts';
import { Refused, Unreachable } from '#client/offline/http.ts';
import { SetAside } from '#client/offline/replica.ts';
import { setPreferences } from '#domain/accounts/preferences/commands.ts';
import { DAY_MS } from '#domain/limits.ts';
import {
  addAction,
  addAspect,
  createPlan,
  renameGoal,
  renamePlan,
} from '#domain/plans/commands.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { copyDatabase, restoreDatabase } from '#tests/support/database-copy.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { PASSWORD, test as base } from '#tests/support/test-server.ts';
import { rewriteStored } from '#tests/support/stored-documents.ts';

const newId = () => crypto.randomUUID();

const test = base.extend({
  sample: async ({ member }, use) => use(await addSamplePlan(member)),
  /** The member's phone, which holds the sample plan. */
  phone: async ({ server, member, sample: _ }, use) => {
    const phone = await new TestDevice(server).signIn(member.user);
    await phone.sync();
    await use(phone);
    phone.close();
  },
});

const renameRun = (phone, { ids }, name = 'Walk') =>
  phone.run(renameGoal, { goalId: ids.goal, name, was: { name: 'Run' } }, ids.plan);
const goalIn = (doc) => doc.aspects[0].goals[0];

/** Lets `answer` stand in for the server's reply to each sync that carries changes. */
function intercept(server, phone, answer) {
  phone.transport = async (request) => {
    const changes = request.url.endsWith('/sync') && (await request.clone().json()).changes;
    return (changes?.length && answer(changes)) || server.fetch(request);
  };
}

test('rule 1: a write shows at once, adds one small row, and survives a restart with no network', async ({
  phone,
  sample,
}) => {
  phone.transport = () => Promise.reject(new TypeError('offline'));
  const stored = await phone.db.table('documents').toArray();
  const saving = renameRun(phone, sample);
  expect([goalIn(phone.doc(sample.ids.plan).data).name, phone.state.unsaved]).toEqual(['Walk', 1]);
  await saving;
  expect(await phone.sync()).toBeInstanceOf(Unreachable);
  await phone.restart();
  expect(goalIn(phone.doc(sample.ids.plan).data).name).toBe('Walk');
  expect(await phone.db.outbox.toArray()).toMatchObject([
    { method: 'PUT', path: sample.goal, body: { name: 'Walk', was: { name: 'Run' } } },
  ]);
  expect(await phone.db.table('documents').toArray()).toEqual(stored);
});

test('rule 1: a write that would be refused throws, and queues nothing', async ({
  phone,
  sample,
}) => {
  expect(() => phone.run(renamePlan, { planId: sample.ids.plan, name: 'x'.repeat(501) })).toThrow(
    'invalid',
  );
  expect(phone.state.waiting).toEqual([]);
});

test('rule 1: a closed database connection is reopened', async ({ phone, sample }) => {
  phone.db.close();
  await renameRun(phone, sample);
  expect([phone.state.unsaved, await phone.db.outbox.count()]).toEqual([0, 1]);
});

test('rule 5: with every reply dropped once, 100 queued creates make exactly 100 things', async ({
  server,
  member,
  phone,
}) => {
  const seen = new Set();
  phone.transport = async (request) => {
    const body = await request.clone().text();
    const response = await server.fetch(request);
    if (seen.has(body)) return response;
    seen.add(body);
    throw new TypeError('The reply was lost');
  };
  for (let n = 0; n < 100; n += 1) await phone.run(createPlan, { id: newId(), name: `New ${n}` });
  expect(await phone.sync()).toBeInstanceOf(Unreachable);
  expect(await phone.sync()).toBeUndefined();
  expect(new Set(namesOf((await member.get('/plan')).body)).size).toBe(101);
  expect([phone.state.documents.size, phone.state.waiting, phone.state.issues]).toEqual([
    101,
    [],
    [],
  ]);
});

test('rule 3: a long outbox goes in order, in batches of 200 changes and 1 MB', async ({
  server,
  member,
  phone,
  sample,
}) => {
  const sizes = [];
  intercept(server, phone, (changes) => void sizes.push(changes.length));
  const names = Array.from({ length: 260 }, (_, n) => `a${n}`);
  for (const [n, name] of names.entries()) {
    phone.replica.run(
      addAction,
      { goalId: sample.ids.goal, id: newId(), name, note: n < 200 ? null : 'x'.repeat(20_000) },
      sample.ids.plan,
    );
  }
  await phone.sync();
  expect(sizes).toEqual([200, 51, 9]);
  expect(namesOf(goalIn((await member.get(sample.plan)).body).actions)).toEqual([
    'Buy shoes',
    ...names,
  ]);
  expect(phone.doc(sample.ids.plan).data).toEqual((await member.sync()).body.documents[0].data);
});

test('rule 9: replies that mean "later" leave the change waiting', async ({
  server,
  phone,
  sample,
}) => {
  await renameRun(phone, sample);
  const masar = (statusCode) => () =>
    Response.json({ statusCode, code: 'x', message: 'x' }, { status: statusCode });
  for (const [reply, obstacle] of [
    [() => new Response('<h1>Wi-Fi</h1>'), Unreachable],
    [() => new Response('Sign in to the Wi-Fi', { status: 401 }), Unreachable],
    [() => new Response('Too large for this proxy', { status: 413 }), Unreachable],
    [() => Response.json({ ok: true }), Unreachable],
    [
      () => Response.json({ results: [], documents: [], removed: [], unknown: [], more: false }),
      Unreachable,
    ],
    ...[408, 429, 500, 503].map((status) => [masar(status), Refused]),
  ]) {
    intercept(server, phone, reply);
    for (let tries = 0; tries < 6; tries += 1) expect(await phone.sync()).toBeInstanceOf(obstacle);
    expect([phone.state.waiting.length, phone.state.issues]).toEqual([1, []]);
  }
});

test('rule 9: the fifth 500 moves a change to Sync issues, and frees those behind it', async ({
  server,
  member,
  phone,
  sample,
}) => {
  await renameRun(phone, sample);
  await phone.run(createPlan, { id: newId(), name: 'Behind' });
  intercept(
    server,
    phone,
    ([{ key, method }]) =>
      method === 'PUT' &&
      Response.json({
        results: [{ key, status: 500 }],
        documents: [],
        removed: [],
        unknown: [],
        more: false,
      }),
  );
  for (let tries = 0; tries < 4; tries += 1) await phone.sync();
  expect(phone.state.issues).toEqual([]);
  await phone.sync();
  expect(goalIn(phone.state.issues[0].copies[0].data).name).toBe('Walk');
  expect(namesOf((await member.get('/plan')).body)).toContain('Behind');
});

test('rule 9: edits to a deleted part make one issue, and retry restores it with them', async ({
  member,
  phone,
  sample,
}) => {
  await renameRun(phone, sample);
  await phone.run(addAspect, { planId: sample.ids.plan, id: newId(), name: 'Work' });
  await member.delete(sample.aspect);
  await phone.sync();
  const stretch = { goalId: sample.ids.goal, id: newId(), name: 'Stretch' };
  expect(() => phone.run(addAction, stretch, sample.ids.plan)).toThrow(SetAside);
  await phone.sync();
  expect(namesOf(phone.doc(sample.ids.plan).data.aspects)).toEqual(['Work']);
  const copy = { name: 'Walk', actions: [{ name: 'Buy shoes' }, { name: 'Stretch' }] };
  expect(phone.state.issues).toMatchObject([
    { reason: { statusCode: 410 }, copies: [{ data: { aspects: [{ goals: [copy] }, {}] } }] },
  ]);

  await phone.resolve(sample.ids.plan, 'retry');
  await phone.sync();
  expect(goalIn((await member.get(sample.plan)).body)).toMatchObject(copy);
  expect(phone.state.issues).toEqual([]);
});

test('rule 10: changes to a purged document can be kept as a copy, and not retried', async ({
  server,
  member,
  phone,
  sample,
}) => {
  await renameRun(phone, sample);
  await member.delete(sample.plan);
  server.now += 31 * DAY_MS;
  await removeExpired(server.services);
  await phone.sync();
  expect([phone.doc(sample.ids.plan), phone.state.issues[0].reason]).toEqual([
    undefined,
    'removed',
  ]);
  expect(await phone.resolve(sample.ids.plan, 'retry')).toBe(false);
  await phone.resolve(sample.ids.plan, 'copy');
  await phone.sync();
  expect(
    [...phone.state.documents.values()].map(({ data, access }) => [
      goalIn(data).name,
      access.permission,
    ]),
  ).toEqual([['Walk', 'owner']]);
});

test('rule 10: after a restore the device keeps its copy, and retry merges it with the server’s', async ({
  server,
  member,
  phone,
  sample,
}) => {
  const backup = await copyDatabase(server.services.db);
  await renameRun(phone, sample);
  await phone.run(addAspect, { planId: sample.ids.plan, id: newId(), name: 'Mine' });
  await phone.sync();
  await restoreDatabase(server.services.db, backup);
  await member.put(sample.goal, { name: 'Swim' });
  await member.post(`${sample.plan}/aspect`, { name: 'Theirs' });

  await phone.sync();
  expect([
    goalIn(phone.doc(sample.ids.plan).data).name,
    goalIn(phone.state.issues[0].copies[0].data).name,
  ]).toEqual(['Swim', 'Walk']);
  await phone.resolve(sample.ids.plan, 'retry');
  await phone.sync();
  const [{ data, conflicts }] = (await member.sync()).body.documents;
  expect([namesOf(data.aspects), goalIn(data).name, conflicts.map(({ value }) => value)]).toEqual([
    ['Health', 'Mine', 'Theirs'],
    'Walk',
    ['Swim'],
  ]);
});

test('rules 10 and 12: on a replaced server, signing in by the same address brings her work back', async ({
  server,
  member,
  phone,
  sample,
}) => {
  await phone.run(setPreferences, { theme: 'dark' });
  await phone.sync();
  await renameRun(phone, sample);
  await restoreDatabase(server.services.db);
  expect(await phone.sync()).toBeInstanceOf(SignedOut);

  const reborn = await server.signUp({ email: member.user.email });
  await phone.signIn(reborn.user);
  await phone.sync();
  for (const { documentId } of phone.state.issues) await phone.resolve(documentId, 'retry');
  await phone.sync();
  expect(goalIn((await reborn.get(sample.plan)).body).name).toBe('Walk');
  expect([(await reborn.get('/preferences')).body.theme, phone.state.issues]).toEqual(['dark', []]);
});

test('rule 12: whoever registers a deleted account’s address gets none of its work', async ({
  server,
  member,
  phone,
  sample,
}) => {
  await renameRun(phone, sample);
  await member.call('DELETE', '/user/me', { password: PASSWORD });
  expect(await phone.sync()).toBeInstanceOf(SignedOut);

  const stranger = await server.signUp({ email: member.user.email });
  await phone.signIn(stranger.user);
  await phone.sync();
  expect([phone.state.documents.size, phone.state.waiting, phone.state.issues]).toEqual([
    0,
    [],
    [],
  ]);
});

test('rule 14: an outbox of format 1 replays, and unknown kinds and fields are kept', async ({
  server,
  member,
  phone,
  sample,
}) => {
  const names = { title: 'Year', part: 'Buy shoes' };
  await phone.db.outbox.add({
    key: 'k1',
    method: 'PUT',
    path: sample.action,
    body: { note: 'Size 39', was: { note: null } },
    at: 0,
    documentId: sample.ids.plan,
    names,
  });
  const { body: future } = await member.post('/plan', { name: 'Future' });
  const documents = server.services.db.updateTable('documents');
  await documents.set({ kind: 'hologram' }).where('id', '=', future.id).execute();
  await rewriteStored(server, future.id, () => '{"data":{"depth":3},"conflicts":[],"trash":[]}');
  await member.put(sample.plan, { name: 'Later' });
  await rewriteStored(server, sample.ids.plan, (text) =>
    text.replace('"name"', '"mood":"calm","name"'),
  );

  await phone.sync();
  expect(goalIn((await member.get(sample.plan)).body).actions[0].note).toBe('Size 39');
  await renameRun(phone, sample);
  expect([phone.doc(future.id).data, phone.doc(sample.ids.plan).data.mood]).toEqual([
    { depth: 3 },
    'calm',
  ]);
});

for (const way of ['retry', 'copy']) {
  test(`rule 10: after a restore, "${way}" carries the copy’s conflicts, trash and order`, async ({
    server,
    member,
    phone,
    sample,
  }) => {
    const second = (await member.post(`${sample.aspect}/goal`, { name: 'Second' })).body;
    const backup = await copyDatabase(server.services.db);
    await member.put(sample.goal, { name: 'Lost the race' });
    await renameRun(phone, sample);
    await member.put(sample.action, { note: 'In the trash' });
    await member.delete(sample.action);
    await member.put(`${sample.aspect}/goal/reorder`, { newOrder: [second.id, sample.ids.goal] });
    await phone.sync();
    await restoreDatabase(server.services.db, backup);
    await phone.sync();
    await phone.resolve(sample.ids.plan, way);
    await phone.sync();

    const { documents } = (await member.sync()).body;
    const { data, conflicts, trash } = documents.find(
      ({ id }) => (id === sample.ids.plan) === (way === 'retry'),
    );
    expect(data.aspects[0].goals).toMatchObject([
      { name: 'Second' },
      { name: 'Walk', actions: [] },
    ]);
    expect(conflicts).toContainEqual(
      expect.objectContaining({ partId: data.aspects[0].goals[1].id, value: 'Lost the race' }),
    );
    expect(trash).toMatchObject([{ part: { note: 'In the trash' } }]);
  });
}

test('rule 9: retry of an edit to a purged part rolls nothing back', async ({
  server,
  member,
  phone,
  sample,
}) => {
  await renameRun(phone, sample);
  await member.delete(sample.goal);
  await member.put(sample.aspect, { name: 'Newer' });
  server.now += 31 * DAY_MS;
  await removeExpired(server.services);
  await phone.sync();
  expect(await phone.resolve(sample.ids.plan, 'retry')).toBe(false);
  expect([phone.doc(sample.ids.plan).data.aspects[0].name, phone.state.issues.length]).toEqual([
    'Newer',
    1,
  ]);
});
