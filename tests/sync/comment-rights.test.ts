import { afterAll, beforeAll, expect, test } from 'vitest';
import { change } from '#tests/support/rest-client.ts';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import { startTestServer } from '#tests/support/test-server.ts';
import { followed } from '#tests/support/with-programme.ts';
import { entityOf, share, sharedWith } from '#tests/support/with-share.ts';

// The rights over comments and following. Those over a document's own commands are in `rights.test.ts`.

const roles = ['owner', 'editor', 'reader', 'follower', 'former', 'stranger'];
const users = {};
let server;

beforeAll(async () => {
  server = await startTestServer();
  for (const role of roles) users[role] = await server.signUp();
});
afterAll(() => server.stop());

/** A plan that came from the follower. Each role has commented, and the owner to all and to each. */
async function discussedPlan() {
  const { owner, editor, reader, follower, former } = users;
  for (const table of ['rateLimits', 'documents'])
    await server.services.db.deleteFrom(table).execute();
  const planId = await followed(follower, await addSamplePlan(follower), owner);
  const entity = entityOf({ ids: { plan: planId } });
  await share(owner, entity, editor, 'update');
  await share(owner, entity, reader, 'read');
  const ended = await share(owner, entity, former, 'read');
  const plan = `/plan/${planId}`;
  const paths = {};
  async function write(client, text, to?) {
    server.now += 1;
    paths[text] = (await client.post(`${plan}/comment`, { text, to })).body.id;
  }
  await write(owner, 'to all');
  for (const role of ['editor', 'reader', 'follower', 'former']) {
    await write(users[role], `by ${role}`);
    await write(owner, `to ${role}`, users[role].id);
  }
  await owner.delete(ended);
  const following = (await sharedWith(owner, entity)).sharedItems.find((one) => one.followed);
  return { plan, ids: paths, following: `/shared/${following.id}` };
}

const transports = {
  rest: async (client, call) => (await client.call(...call)).status,
  sync: async (client, call) => (await client.sync([change(...call)])).body.results[0].status,
};

const edit =
  (name) =>
  ({ ids }) => ['PUT', `/comment/${ids[name]}`, { text: 'New' }];
const remove =
  (name) =>
  ({ ids }) => ['DELETE', `/comment/${ids[name]}`];
const merge =
  (name) =>
  ({ ids }) => ['POST', `/document/${ids[name]}/merge`, { data: { planId: '', text: 'New' } }];
const write =
  (to?) =>
  ({ plan }) => ['POST', `${plan}/comment`, { text: 'New', to: users[to]?.id }];

// For the owner, an editor, a reader, the follower, a former reader and a stranger.
const writes = [
  ['write a comment', write(), 'ok ok ok ok 404 404'],
  ['write to the reader', write('reader'), 'ok 403 403 403 404 404'],
  ['edit the owner’s to all', edit('to all'), 'ok 403 403 403 404 404'],
  ['delete the owner’s to all', remove('to all'), 'ok 403 403 403 404 404'],
  ['delete the owner’s to the reader', remove('to reader'), 'ok 404 403 404 404 404'],
  ['edit the reader’s', edit('by reader'), '403 404 ok 404 404 404'],
  ['merge into the reader’s', merge('by reader'), '403 404 ok 404 404 404'],
  ['delete the editor’s', remove('by editor'), 'ok ok 404 404 404 404'],
  ['edit the former reader’s', edit('by former'), '403 404 404 404 404 404'],
  ['delete the former reader’s', remove('by former'), 'ok 404 404 404 ok 404'],
  [
    'rename the followed plan',
    ({ plan }) => ['PUT', plan, { name: 'New' }],
    'ok ok 403 403 404 404',
  ],
];
const calls = [
  ['list the comments', ({ plan }) => ['GET', `${plan}/comment`], 'ok ok ok ok 404 404'],
  [
    'get the reader’s',
    ({ ids }) => ['GET', `/comment/${ids['by reader']}`],
    'ok 404 ok 404 404 404',
  ],
  ['end the following', ({ following }) => ['DELETE', following], 'ok 404 404 ok 404 404'],
  [
    'let the follower edit',
    ({ following }) => ['PUT', following, { permission: 'update' }],
    'ok 404 404 403 404 404',
  ],
];

async function outcomes(send, callFor) {
  const { db } = server.services;
  const state = () =>
    Promise.all(
      ['documents', 'shares'].map((table) =>
        db.selectFrom(table).selectAll().orderBy('id').execute(),
      ),
    );
  const found = [];
  let world;
  for (const role of roles) {
    world ??= await discussedPlan();
    const [before, call] = [await state(), callFor(world)];
    const status = await send(users[role], call);
    found.push(status < 300 ? 'ok' : status);
    if (status >= 300) expect(await state(), `${role} was refused, yet wrote`).toEqual(before);
    else if (call[0] === 'DELETE') {
      expect(await state(), `${role} was not refused, yet deleted nothing`).not.toEqual(before);
      world = undefined;
    }
  }
  return found.join(' ');
}

test.for(writes)('who may %s, by REST and by sync', async ([, callFor, expected]) => {
  for (const [name, send] of Object.entries(transports))
    expect(await outcomes(send, callFor), name).toBe(expected);
});

test.for(calls)('who may %s', async ([, callFor, expected]) => {
  expect(await outcomes(transports.rest, callFor)).toBe(expected);
});

test('the owner reads every comment, and a recipient learns nothing of the others', async () => {
  const { plan } = await discussedPlan();
  const hers = (role) => ['to all', `by ${role}`, `to ${role}`];
  const expected = {
    owner: ['to all', ...roles.slice(1, -1).flatMap((role) => hers(role).slice(1))],
    ...Object.fromEntries(['editor', 'reader', 'follower'].map((role) => [role, hers(role)])),
    former: ['by former'],
    stranger: [],
  };
  for (const role of roles) {
    const { documents } = (await users[role].sync()).body;
    const texts = documents.flatMap(({ data }) => data.text ?? []);
    expect(texts.sort(), role).toEqual(expected[role].toSorted());
    const listed = await users[role].get(`${plan}/comment`);
    if (listed.status === 200)
      expect(
        listed.body.map(({ text }) => text),
        role,
      ).toEqual(expected[role]);
    const strangers =
      role === 'owner' ? [] : roles.filter((one) => one !== role && one !== 'owner');
    for (const other of strangers)
      expect(JSON.stringify([documents, listed.body])).not.toContain(users[other].id);
  }
});
