import { expect } from 'vitest';
import { DAY_MS, limits } from '#domain/limits.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { change } from '#tests/support/rest-client.ts';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/test-server.ts';

const refusalOf = ({ status, body }) => `${status} ${[body.message].flat().join(' ')}`;

test('a bad body gets a 4xx that names the field or the limit', async ({ member }) => {
  const { action } = await addSamplePlan(member);
  for (const [body, refusal] of [
    ['{"name":', '400 The request body is not valid JSON in UTF-8.'],
    ['[]', '400 The body must be a JSON object.'],
    ['7', '400 body must be Object.'],
    [{ name: '  ' }, '400 name must not be empty.'],
    [{ name: 7 }, '400 name must be string.'],
    [{ name: 'x'.repeat(501) }, '400 name is too long. The most characters allowed is 500.'],
    [{ note: 'x'.repeat(20_001) }, '400 note is too long. The most characters allowed is 20000.'],
    [{ endDate: '2027-02-30' }, '400 endDate must be a real date, written yyyy-MM-dd.'],
    [{ quantity: 'many' }, '400 quantity must be a number, such as 12 or 2.5.'],
    [{ quantity: 'lots' }, '400 quantity must be a number, such as 12 or 2.5.'],
    [{ quantity: '1,500' }, '400 quantity: is it 1500 or 1.5? Write it in one of these two ways.'],
    [{ weight: -1 }, '400 weight must be at least 0.'],
    ['{"weight":1e999}', '400 weight must be at most 1000000.'],
    [{ complete: 'yes' }, '400 complete must be boolean.'],
    [
      `{"was":${'['.repeat(50_000)}${']'.repeat(50_000)}}`,
      '400 A request body can nest at most 32 levels.',
    ],
    [{ note: 'x'.repeat(2 * 1024 * 1024) }, '413 A request body can be at most 2 MB.'],
  ]) {
    expect(refusalOf(await member.put(action, body))).toBe(refusal);
  }
  const nested = await member.post('/plan', {
    name: 'P',
    aspects: [{ name: 'A', goals: [{ id: 'x' }] }],
  });
  expect(nested.body.message).toEqual([
    'aspects.0.goals.0.id must be a UUID.',
    'aspects.0.goals.0.name must not be empty.',
  ]);
});

test('each route takes a body that fits it, and counts come before the contents', async ({
  server,
  member,
}) => {
  const login = (body) => server.visitor.post('/auth/login', body);
  const planOf = (length) => {
    return {
      name: 'P',
      aspects: [{ name: 'A', goals: [{ name: 'G', actions: Array(length).fill({}) }] }],
    };
  };
  const replies = [
    await login('['.repeat(6_000_000)),
    await login('['.repeat(200_000)),
    await member.post('/plan', planOf(900_000)),
    // None of these actions has a name, and the refusal does not come to that.
    await member.post('/plan', planOf(400_000)),
    await member.post('/sync', `{"have":[${'0,'.repeat(2_100_000)}0]}`),
  ];
  expect(replies.map(refusalOf)).toEqual([
    '413 A request body can be at most 0.25 MB.',
    '400 A request body can nest at most 32 levels.',
    '413 The request body holds too many values.',
    '422 The most actions a plan can hold is 20000.',
    '413 The request body holds too many values.',
  ]);
  const text = '\\"[{,'.repeat(100);
  expect((await member.post('/plan', { name: text })).body.name).toBe(text);
});

test('an error never repeats a password', async ({ server }) => {
  const { body } = await server.visitor.post('/auth/login', { email: 5, password: ['hunter2'] });
  expect(body.message).toEqual(['email must be string.', 'password must be string.']);
});

test('odd text is stored as text, less any NUL', async ({ member }) => {
  const name = `'); drop table users; -- <b>"x"</b> \\ \ud83d`;
  const { body } = await member.post('/plan', { name: `${name}\0` });
  expect((await member.get(`/plan/${body.id}`)).body.name).toBe(name);
});

test('odd ids, paths and tags are not found, and break nothing', async ({ member }) => {
  for (const id of ['%00', '%E0%A4%A', '__proto__', 'x'.repeat(5000)]) {
    expect([
      (await member.get(`/plan/${id}`)).status,
      (await member.delete(`/plan/${id}`)).status,
    ]).toEqual([404, 404]);
  }
  const { ids } = await addSamplePlan(member);
  const changes = [
    change('DELETE', '/plan/\0'),
    change('GET', '/plan'),
    change('POST', '/auth/logout'),
  ];
  const { body } = await member.sync(changes, { '\0': 'x', [ids.plan]: '\0' });
  expect([body.results.map(({ status }) => status), body.unknown]).toEqual([
    [404, 404, 404],
    ['\0', ids.plan],
  ]);
});

test('a plan stops at 20,000 actions, and can still be edited there', async ({ member }) => {
  const actions = Array.from({ length: 20_000 }, () => ({ name: 'a' }));
  const { body } = await member.post('/plan', {
    name: 'P',
    aspects: [{ name: 'A', goals: [{ name: 'G', actions }] }],
  });
  const goal = `/plan/aspect/goal/${body.aspects[0].goals[0].id}`;
  expect(refusalOf(await member.post(`${goal}/action`, { name: 'one more' }))).toBe(
    '422 The most actions a plan can hold is 20000.',
  );
  expect((await member.put(goal, { name: 'H' })).status).toBe(200);
});

test('a document stops at 10 MB', async ({ member }) => {
  const actions = Array.from({ length: 270 }, () => ({ name: 'a', note: 'ع'.repeat(20_000) }));
  const reply = await member.post('/plan', {
    name: 'P',
    aspects: [{ name: 'A', goals: [{ name: 'G', actions }] }],
  });
  expect(refusalOf(reply)).toBe('413 A document can hold at most 10 MB.');
});

test('an account stops at 5,000 documents, and deleting one makes room', async ({
  server,
  member,
}) => {
  const { plan } = await addSamplePlan(member);
  const { db } = server.services;
  const row = await db.selectFrom('documents').selectAll().executeTakeFirst();
  for (const length of [2500, 2499]) {
    await db
      .insertInto('documents')
      .values(Array.from({ length }, () => ({ ...row, id: crypto.randomUUID() })))
      .execute();
  }
  expect(refusalOf(await member.post('/plan', { name: 'P' }))).toBe(
    '422 The most documents an account can hold is 5000.',
  );
  await member.delete(plan);
  expect((await member.post('/plan', { name: 'P' })).status).toBe(201);
});

test('an account stops at 200 MB with its trash, and can still be ticked and tidied', async ({
  server,
  member,
}) => {
  const [sample, large] = [await addSamplePlan(member), await addSamplePlan(member)];
  await member.put(large.action, { note: 'x'.repeat(20_000) });
  const { db } = server.services;
  // As if she had other documents, which leave room for 1,000 bytes.
  await db
    .updateTable('ownerTotals')
    .set({ bytes: limits.accountBytes - 1000 })
    .execute();
  const addNote = (client) => client.put(sample.action, { note: 'y'.repeat(5000) });
  const full =
    '413 An account’s documents can total at most 200 MB. What is in the trash counts for its 30 days there.';
  expect(refusalOf(await addNote(member))).toBe(full);
  expect(refusalOf(await member.post('/plan', largePlan(1, 1, 20)))).toBe(full);
  expect((await member.put(sample.action, { complete: true })).status).toBe(200);
  expect((await member.delete(large.plan)).status).toBe(200);
  expect(refusalOf(await addNote(member))).toBe(full);

  server.now += 31 * DAY_MS;
  await removeExpired(server.services);
  expect((await addNote(await server.logIn(member.user))).status).toBe(200);
});
