import { expect } from 'vitest';
import { DAY_MS, limits } from '#domain/limits.ts';
import { sendReminders } from '#server/features/today/reminders/send.ts';
import { startPushStandIn } from '#tests/support/push-stand-in.ts';
import { change } from '#tests/support/rest-client.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { addComment } from '#domain/clients/comments/commands.ts';
import { entityOf, share, test as base } from '#tests/support/with-share.ts';

const test = base.extend({
  path: async ({ member, friend, sample }, use) => {
    await share(member, entityOf(sample), friend, 'read');
    await use(`${sample.plan}/comment`);
  },
});

const statusesOf = async (client, ...changes) =>
  (await client.sync(changes)).body.results.map(({ status }) => status);

test('a comment keeps its text as typed, names its author, and is no part of the plan', async ({
  member,
  friend,
  sample,
  path,
}) => {
  const before = (await member.get(sample.plan)).body;
  const text = '<b>مرحبًا</b>\n=1+1 {x}';
  const made = await friend.post(path, { text, actionId: sample.ids.action });
  expect(made.status).toBe(201);
  expect((await member.get(path)).body).toMatchObject([
    {
      id: made.body.id,
      text,
      actionId: sample.ids.action,
      to: null,
      authorId: friend.id,
      authorName: friend.user.name,
    },
  ]);
  expect((await member.get(sample.plan)).body).toEqual(before);
});

test('a plain call is refused for what it names wrongly, and a queued one keeps its words', async ({
  server,
  member,
  friend,
  path,
}) => {
  const [stranger, actionId] = [await server.signUp(), crypto.randomUUID()];
  const statusOf = async (client, body, at = path) =>
    (await client.post(at, { text: 'Hi', ...body })).status;
  expect(await statusOf(member, { text: ' ' })).toBe(400);
  expect(await statusOf(member, { text: 'x'.repeat(limits.comment + 1) })).toBe(400);
  expect(await statusOf(member, { actionId })).toBe(404);
  expect(await statusOf(member, { to: stranger.id })).toBe(404);
  expect(await statusOf(friend, { to: stranger.id })).toBe(403);
  expect(await statusOf(member, {}, '/plan/%00/comment')).toBe(404);
  expect(
    await statusesOf(member, change('POST', path, { text: 'Hi', actionId, to: stranger.id })),
  ).toEqual([201]);
  expect((await stranger.sync()).body.documents).toEqual([]);
});

test('a plan and its comment arrive in one batch', async ({ member }) => {
  const id = crypto.randomUUID();
  const changes = [
    change('POST', '/plan', { id, name: 'New' }),
    change('POST', `/plan/${id}/comment`, { text: 'Hi' }),
  ];
  expect(await statusesOf(member, ...changes)).toEqual([201, 201]);
});

test('a merge cannot move a comment to another plan or reader', async ({
  member,
  friend,
  sample,
  path,
}) => {
  const { id } = (await member.post(path, { text: 'For me', to: member.id })).body;
  await member.post(`/document/${id}/merge`, {
    data: { planId: crypto.randomUUID(), to: null, text: 'Merged' },
  });
  expect((await member.get(path)).body).toMatchObject([
    { planId: sample.ids.plan, to: member.id, text: 'Merged' },
  ]);
  expect((await friend.get(path)).body).toEqual([]);
});

test('comments leave with their plan and return with it, and a new one does not spoil a cursor', async ({
  member,
  friend,
  sample,
  path,
}) => {
  const held = async () => (await friend.sync()).body.documents.map(({ kind }) => kind).sort();
  const sync = async (cursor) => (await friend.post('/sync', { userId: friend.id, cursor })).body;
  const { cursor } = await sync(null);
  await member.post(path, { text: 'Hi' });
  expect(await sync(cursor)).toMatchObject({ more: false, documents: [{ data: { text: 'Hi' } }] });
  await member.delete(sample.plan);
  expect(await held()).toEqual([]);
  await member.post(`/document/${sample.ids.plan}/restore`);
  expect(await held()).toEqual(['comment', 'plan']);
});

test('rule 9: a comment that waited while her share ended is a Sync issue, and Retry sends it later', async ({
  server,
  member,
  friend,
  sample,
  path,
}) => {
  const device = await new TestDevice(server).signIn(friend.user);
  await device.sync();
  const id = crypto.randomUUID();
  await device.run(addComment, { id, planId: sample.ids.plan, text: 'Written offline' });
  await member.delete(`/shared/shared-with/salplan/${sample.ids.plan}`);
  await device.sync();
  expect(device.state.issues).toMatchObject([{ copies: [{ data: { text: 'Written offline' } }] }]);
  expect(await device.resolve(id, 'copy')).toBe(false);
  await share(member, entityOf(sample), friend, 'read');
  await device.resolve(id, 'retry');
  await device.sync();
  expect((await member.get(path)).body).toMatchObject([{ id }]);
  device.close();
});

test('comments have a limit of their own, and take no room from other documents', async ({
  member,
  path,
  onTestFinished,
}) => {
  const usual = { ...limits };
  onTestFinished(() => void Object.assign(limits, usual));
  Object.assign(limits, { documents: 2, comments: 2 });
  const [comment, plan] = [
    () => change('POST', path, { text: 'Hi' }),
    () => change('POST', '/plan', { name: 'P' }),
  ];
  expect(await statusesOf(member, comment(), comment(), comment(), plan(), plan())).toEqual([
    201, 201, 422, 201, 422,
  ]);
});

test('a device that asked gets one push for what is unread, without the words', async ({
  server,
  member,
  friend,
  sample,
  path,
  onTestFinished,
}) => {
  const push = await startPushStandIn();
  onTestFinished(push.stop);
  server.services.config.MASAR_PUSH_HOSTS = push.host;
  const ask = (more) =>
    member.put('/reminder', {
      subscription: push.subscription,
      time: null,
      timeZone: 'UTC',
      ...more,
    });
  async function write(client, text) {
    server.now += 1000;
    await client.post(path, { text });
  }
  async function pushes() {
    await Promise.all([sendReminders(server.services), sendReminders(server.services)]);
    return push.received.splice(0).map(({ title, body }) => `${title}: ${body}`);
  }
  await ask();
  await write(friend, 'Not asked for');
  expect(await pushes()).toEqual([]);
  server.now += DAY_MS;
  Object.assign(member, await server.logIn(member.user));
  Object.assign(friend, await server.logIn(friend.user));
  await ask({ comments: true });
  await ask();
  await write(member, 'Her own');
  expect(await pushes()).toEqual([]);
  await write(friend, 'One');
  await write(friend, 'Two');
  expect(await pushes()).toEqual([`2 new comments: ${friend.user.name}`]);
  expect(await pushes()).toEqual([]);
  await write(friend, 'Read at once');
  const about = sample.ids.plan;
  await member.put('/preferences/comments-read', { about, upTo: server.now });
  await member.put('/preferences/comments-read', { about, upTo: 1 });
  expect(await pushes()).toEqual([]);
});
