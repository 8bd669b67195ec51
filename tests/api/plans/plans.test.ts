import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import { expect } from 'vitest';
import { commands } from '#domain/documents/registry.ts';
import { plans } from '#domain/plans/kind.ts';
import { change } from '#tests/support/rest-client.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/test-server.ts';

test('a plan is built part by part, and reads back in the specified shape', async ({ member }) => {
  const plan = await member.post('/plan', { name: ' خطتي ' });
  const aspect = await member.post(`/plan/${plan.body.id}/aspect`, { name: 'Health' });
  const goal = await member.post(`/plan/aspect/${aspect.body.id}/goal`, { name: 'Run' });
  const fields = {
    name: 'Train',
    startDate: '2020-01-31',
    endDate: '٢٠٢٧-٠٤-٠١',
    quantity: '١٢٫٥',
    executor: '',
  };
  const action = await member.post(`/plan/aspect/goal/${goal.body.id}/action`, fields);
  expect([plan, aspect, goal, action].map(({ status }) => status)).toEqual([201, 201, 201, 201]);
  expect(action.body).toMatchObject({
    name: 'Train',
    complete: false,
    startDate: '2020-01-31',
    endDate: '2027-04-01',
    quantity: 12.5,
    executor: null,
    order: 0,
  });
  const { body } = await member.get(`/plan/${plan.body.id}`);
  expect(body).toMatchObject({
    name: 'خطتي',
    createdAt: '2027-03-10T12:00:00.000Z',
    aspects: [{ name: 'Health', order: 0, goals: [{ name: 'Run', actions: [action.body] }] }],
  });
  expect((await member.get('/plan')).body).toEqual([body]);
});

test('the list is newest first', async ({ server, member }) => {
  for (const name of ['first', 'second', 'third']) {
    server.now += 1;
    await member.post('/plan', { name });
  }
  expect(namesOf((await member.get('/plan')).body)).toEqual(['third', 'second', 'first']);
});

test('every level can be renamed and deleted', async ({ member }) => {
  const sample = await addSamplePlan(member);
  for (const level of ['plan', 'aspect', 'goal', 'action']) {
    expect((await member.put(sample[level], { name: `New ${level}` })).body).toMatchObject({
      id: sample.ids[level],
      name: `New ${level}`,
    });
  }
  const read = async () => (await member.get(sample.plan)).body;
  await member.delete(sample.action);
  expect((await read()).aspects[0].goals[0].actions).toEqual([]);
  await member.delete(sample.goal);
  expect((await read()).aspects[0].goals).toEqual([]);
  await member.delete(sample.aspect);
  expect((await read()).aspects).toEqual([]);
  expect((await member.delete(sample.plan)).body).toEqual({ success: true, affected: 1 });
  expect([(await read()).statusCode, (await member.get('/plan')).body]).toEqual([404, []]);
});

test('rule 7: a tick carries its state and its date, and an edit leaves both alone', async ({
  member,
}) => {
  const { action } = await addSamplePlan(member);
  const put = async (body) => (await member.put(action, body)).body;
  await put({ complete: true, completedOn: '2027-03-08' });
  expect(await put({ complete: true, note: 'Size 39' })).toMatchObject({
    complete: true,
    completedOn: '2027-03-08',
  });
  expect(await put({ complete: false })).toMatchObject({
    complete: false,
    completedOn: null,
    note: 'Size 39',
  });
  expect((await put({ complete: true })).completedOn).toBe('2027-03-10');
});

test('rule 7: a reorder ignores unknown ids and keeps those that it does not name', async ({
  member,
}) => {
  const parts = (below) => ['a', 'b', 'c'].map((name) => ({ name, ...below }));
  const { body: plan } = await member.post('/plan', {
    name: 'P',
    aspects: parts({ goals: parts({ actions: parts() }) }),
  });
  const [aspect] = plan.aspects;
  const [goal] = aspect.goals;
  for (const [path, holder, list] of [
    [`/plan/aspect/goal/${goal.id}/action/reorder`, goal, 'actions'],
    [`/plan/aspect/${aspect.id}/goal/reorder`, aspect, 'goals'],
    [`/plan/${plan.id}/aspect/reorder`, plan, 'aspects'],
  ]) {
    const [a, , c] = holder[list];
    const { body } = await member.put(path, { newOrder: [c.id, 'stranger', a.id, c.id] });
    expect(body[list].map(({ name, order }) => name + order)).toEqual(['c0', 'b1', 'a2']);
  }
});

test('another account gets 404 for the plan and for each of its parts', async ({
  server,
  member,
}) => {
  const { ids, plan, action } = await addSamplePlan(member);
  const entry = { date: '2027-03-10', amount: 1 };
  const entryId = (await member.post(`${action}/entry`, entry)).body.id;
  const before = (await member.get(plan)).body;
  const stranger = await server.signUp();
  const params = {
    entryId,
    date: entry.date,
    planId: ids.plan,
    documentId: ids.plan,
    aspectId: ids.aspect,
    goalId: ids.goal,
    actionId: ids.action,
    partId: ids.goal,
  };
  const body = {
    ...{ name: 'Mine now', newOrder: [], field: 'name', data: { name: 'x' }, ...entry, ...params },
    ...{ archived: true, paused: true, state: 'done', copyId: crypto.randomUUID(), fingerprint: 0 },
    ...{ from: entry.date, to: null, actions: [] },
  };
  const calls = commands
    .filter(({ kind, params }) => params.length && (kind === plans || !kind))
    .map(({ method, path }) => [method, path.replace(/:(\w+)/g, (_, name) => params[name])]);
  expect(calls.length).toBeGreaterThanOrEqual(19);
  for (const [method, path] of calls) {
    expect((await stranger.call(method, path, body)).status, path).toBe(404);
    const reply = (await stranger.sync([change(method, path, body)])).body;
    expect([reply.results[0].status, reply.documents], path).toEqual([404, []]);
  }
  expect((await stranger.get(plan)).status).toBe(404);
  expect((await stranger.post(`/plan/duplicate/${ids.plan}`)).status).toBe(404);
  expect((await stranger.post(`${plan}/email`)).status).toBe(404);
  expect((await member.get(plan)).body).toEqual(before);
});

test('an id of the wrong sort of thing is a 404', async ({ member }) => {
  const { ids } = await addSamplePlan(member);
  for (const path of [
    `/plan/${ids.goal}`,
    `/plan/aspect/${ids.goal}`,
    `/plan/aspect/${ids.plan}`,
    `/playlist/${ids.plan}`,
  ]) {
    expect(
      [(await member.put(path, { name: 'x' })).status, (await member.delete(path)).status],
      path,
    ).toEqual([404, 404]);
  }
  expect(namesOf((await member.get('/plan')).body)).toEqual(['Year']);
});

test('a duplicate has the same content under new ids, once for each key', async ({ member }) => {
  const { ids } = await addSamplePlan(member);
  const duplicate = () =>
    member.post(`/plan/duplicate/${ids.plan}`, {}, { 'idempotency-key': 'once' });
  const [first, again] = [await duplicate(), await duplicate()];
  expect([first.status, again.status, again.body.id]).toEqual([201, 201, first.body.id]);
  expect(first.body.aspects[0].goals[0].actions[0].name).toBe('Buy shoes');
  for (const id of Object.values(ids)) expect(JSON.stringify(first.body)).not.toContain(id);
  expect((await member.get('/plan')).body).toHaveLength(2);
});

test('a plan is mailed to its caller, filtered, with its text kept as text', async ({
  server,
  member,
}) => {
  const { plan, goal } = await addSamplePlan(member);
  await member.put(plan, { name: 'Year\r\nBcc: x@y.test' });
  await member.post(`${goal}/action`, {
    name: '<b>x</b>',
    executor: 'أحمد',
    endDate: '2027-03-10',
  });
  const reply = await member.post(
    `${plan}/email`,
    { executor: 'احمد', timezoneOffset: 14 },
    { localization: 'ar' },
  );
  expect(reply.body.message).toBe('success');
  const [file] = await readdir(join(server.folder, 'mail'));
  const mail = await PostalMime.parse(await readFile(join(server.folder, 'mail', file)));
  expect([mail.to.map(({ address }) => address), mail.bcc]).toEqual([
    [member.user.email],
    undefined,
  ]);
  for (const text of ['dir="rtl"', '&lt;b&gt;x&lt;/b&gt;', '10-03-2027', 'متأخر'])
    expect(mail.html).toContain(text);
  expect(mail.html).not.toContain('Buy shoes');
});

test('the mail of a very large plan stops at 2,000 actions, and says so', async ({
  server,
  member,
}) => {
  const { id } = (await member.post('/plan', largePlan(3, 10, 100))).body;
  await member.post(`/plan/${id}/email`);
  const [file] = await readdir(join(server.folder, 'mail'));
  const { text } = await PostalMime.parse(await readFile(join(server.folder, 'mail', file)));
  expect(text).toMatch(/room for 2,?000 of the 3,?000 actions/);
  expect(text.match(/Action \d+/g)).toHaveLength(2000);
});

test('the three factors give the weight, and stay with it until it changes', async ({ member }) => {
  const { action, goal } = await addSamplePlan(member);
  const weightFactors = { everyday: true, importance: 3, timing: 2, repetition: 12 };
  const put = async (body) => (await member.put(action, body)).body;
  expect(await put({ weightFactors })).toMatchObject({ weight: 72, weightFactors });
  expect(await put({ note: 'Size 39' })).toMatchObject({ weight: 72, weightFactors });
  expect(await put({ weight: 5 })).toMatchObject({ weight: 5, weightFactors: null });
  await put({ weightFactors });
  expect(await put({ weight: null })).toMatchObject({ weight: null, weightFactors: null });
  const made = await member.post(`${goal}/action`, { name: 'Train', weightFactors });
  expect(made.body).toMatchObject({ weight: 72, weightFactors });
  expect(await put({ weightFactors: { importance: 4, timing: 1 } })).toMatchObject({
    statusCode: 400,
    message: [
      'weightFactors.importance must be at most 3.',
      'weightFactors.repetition must not be empty.',
    ],
  });
});

test('an action that was done on no known day gets none from a later edit', async ({ member }) => {
  const { goal } = await addSamplePlan(member);
  const { body } = await member.post(`${goal}/action`, { name: 'Imported', complete: true });
  const edited = await member.put(`/plan/aspect/goal/action/${body.id}`, {
    complete: true,
    note: 'x',
  });
  expect(edited.body).toMatchObject({ complete: true, completedOn: null });
});

test('rule 8: starting again unticks everything, and the trash gives the ticks and dates back', async ({
  member,
}) => {
  const { plan, goal, action, ids } = await addSamplePlan(member);
  await member.put(action, { complete: true, completedOn: '2027-03-08', note: 'Size 39' });
  await member.post(`${goal}/action`, { name: 'Train' });
  const before = (await member.get(plan)).body.aspects;
  const id = crypto.randomUUID();
  const { body } = await member.post(`${plan}/reset`, { id });
  expect(body.aspects[0].goals[0].actions).toMatchObject([
    { complete: false, completedOn: null, note: 'Size 39' },
    { complete: false },
  ]);
  await member.post(`/document/${ids.plan}/trash/${id}/restore`);
  expect((await member.get(plan)).body.aspects).toEqual(before);
});
