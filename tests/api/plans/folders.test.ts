import { expect } from 'vitest';
import { change } from '#tests/support/rest-client.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/test-server.ts';

const addFolder = async (client, name) =>
  (await client.post('/entity-groups/create', { name })).body.id;
const move = (client, folder, entityId, entityType = 'salPlan') =>
  client.put(`/entity-groups/${folder}/move`, { entityId, entityType });

/** Each folder's name, with the names of its own and shared plans. */
async function contents(client) {
  const { body } = await client.get('/entity-groups/all');
  return Object.fromEntries(
    body.map(({ name, plans, sharedPlans }) => [
      name,
      [...namesOf(plans), ...sharedPlans.map(({ entity }) => `shared ${entity.name}`)],
    ]),
  );
}

async function sharedPlan(server, reader) {
  const owner = await server.signUp();
  const { ids, plan } = await addSamplePlan(owner);
  await owner.post('/shared/bulk', {
    accessorEmails: [reader.user.email],
    entityName: 'salplan',
    entityId: ids.plan,
    permission: 'read',
  });
  const [share] = (await reader.get('/shared/?entityName=salplan')).body;
  return { owner, plan, planId: ids.plan, shareId: share.id };
}

test('a plan moves into a folder, to another, and out', async ({ server, member }) => {
  expect((await member.get('/entity-groups/all')).body).toEqual([]);
  const made = await member.post('/entity-groups/create', { name: ' Work ' });
  expect([made.status, made.body]).toEqual([
    201,
    { id: expect.any(String), name: 'Work', plans: [], sharedPlans: [] },
  ]);
  const [work, home] = [made.body.id, await addFolder(member, 'Hoem')];
  await member.put(`/entity-groups/${home}`, { name: 'Home' });
  const { ids, plan } = await addSamplePlan(member);

  expect(namesOf((await move(member, work, ids.plan)).body.plans)).toEqual(['Year']);
  server.now += 60_000;
  await move(member, home, ids.plan);
  server.now += 60_000;
  await move(member, home, ids.plan);
  expect(await contents(member)).toEqual({ Work: [], Home: ['Year'] });
  const place = { groupId: home, groupJoinedAt: '2027-03-10T12:01:00.000Z' };
  expect((await member.get(plan)).body).toMatchObject(place);
  expect((await member.get('/plan')).body).toMatchObject([place]);

  await member.put(`/entity-groups/${ids.plan}/remove-entity`, { entityType: 'salPlan' });
  expect(await contents(member)).toEqual({ Work: [], Home: [] });
  expect((await member.get(plan)).body).toMatchObject({ groupId: null, groupJoinedAt: null });
});

test('a plan is made or duplicated straight into a folder, once for each key', async ({
  member,
}) => {
  const groupId = await addFolder(member, 'Work');
  const create = () => member.post('/plan', { name: 'Year', groupId }, { 'idempotency-key': 'a' });
  const { status, body } = await create();
  expect([status, body.groupId]).toEqual([201, groupId]);
  const copy = await member.post(`/plan/duplicate/${body.id}`, { planId: body.id, groupId });
  expect([copy.status, copy.body.groupId]).toEqual([201, groupId]);
  await member.put(`/entity-groups/${body.id}/remove-entity`);
  expect((await create()).body).toMatchObject({ id: body.id, groupId: null });
  expect(await contents(member)).toEqual({ Work: ['Year'] });
  expect((await member.post('/plan', { name: 'Loose', groupId: '' })).body.groupId).toBeNull();
});

test('a folder or plan that is not the caller’s is refused, and nothing is made', async ({
  server,
  member,
}) => {
  const stranger = await server.signUp();
  const [mine, theirs] = [await addFolder(member, 'Mine'), await addFolder(stranger, 'Theirs')];
  const [{ ids }, other] = [await addSamplePlan(member), await addSamplePlan(stranger)];
  const refusals = [
    await member.post('/plan', { name: 'New', groupId: theirs }),
    await member.post(`/plan/duplicate/${ids.plan}`, { groupId: theirs }),
    await member.put(`/entity-groups/${theirs}`, { name: 'Taken' }),
    await move(member, theirs, ids.plan),
    await move(member, mine, other.ids.plan),
    await move(member, mine, ids.plan, 'poster'),
    await member.post('/plan', { name: 'New', groupId: 7 }),
    await member.post('/entity-groups/create', { name: '  ' }),
  ];
  expect(refusals.map(({ body }) => body.code)).toEqual([
    ...Array(4).fill('noSuchFolder'),
    'notFound',
    ...Array(3).fill('invalid'),
  ]);
  await member.delete(`/entity-groups/${theirs}/remove`);
  expect([await contents(member), await contents(stranger)]).toEqual([
    { Mine: [] },
    { Theirs: [] },
  ]);
  expect(namesOf((await member.get('/plan')).body)).toEqual(['Year']);
});

test('rule 8: a deleted folder frees its plans, and takes back those that have not moved since', async ({
  server,
  member,
}) => {
  const [work, home] = [await addFolder(member, 'Work'), await addFolder(member, 'Home')];
  await member.post('/plan', { name: 'Stays', groupId: work });
  const moves = (await member.post('/plan', { name: 'Moves', groupId: work })).body.id;
  await member.delete(`/entity-groups/${work}/remove`);
  expect((await member.get('/plan')).body.map(({ groupId }) => groupId)).toEqual([null, null]);
  server.now += 1;
  await move(member, home, moves);
  await member.post(`/document/folders_${member.id}/trash/${work}/restore`);
  expect(await contents(member)).toEqual({ Work: ['Stays'], Home: ['Moves'] });
});

test('a deleted plan leaves its folder’s list, and comes back to it', async ({ member }) => {
  const groupId = await addFolder(member, 'Work');
  const { id } = (await member.post('/plan', { name: 'Year', groupId })).body;
  await member.delete(`/plan/${id}`);
  expect(await contents(member)).toEqual({ Work: [] });
  await member.post(`/document/${id}/restore`);
  expect(await contents(member)).toEqual({ Work: ['Year'] });
});

test('a shared plan has its own folder for each reader, named by its id or its share’s', async ({
  server,
  member,
}) => {
  const { owner, plan, planId, shareId } = await sharedPlan(server, member);
  await move(owner, await addFolder(owner, 'Private'), planId);
  expect((await member.get(plan)).body.groupId).toBeNull();
  const clients = await addFolder(member, 'Clients');
  for (const id of [planId, shareId]) {
    await move(member, clients, id, 'sharedPlan');
    expect(await contents(member)).toEqual({ Clients: ['shared Year'] });
    expect((await member.get(plan)).body.groupId).toBe(clients);
    await member.put(`/entity-groups/${id}/remove-entity`, { entityType: 'sharedPlan' });
    expect(await contents(member)).toEqual({ Clients: [] });
  }
  await move(member, clients, shareId, 'sharedPlan');
  await owner.delete(`/shared/${shareId}`);
  expect([await contents(member), await contents(owner)]).toEqual([
    { Clients: [] },
    { Private: ['Year'] },
  ]);
});

test('a reader duplicates a shared plan into her own folder, and may edit the copy', async ({
  server,
  member,
}) => {
  const { owner, plan, planId, shareId } = await sharedPlan(server, member);
  const groupId = await addFolder(member, 'Mine');
  for (const id of [planId, shareId]) {
    const { status, body } = await member.post(`/shared/duplicate/${id}`, { id, groupId });
    expect([status, body.aspects[0].name]).toEqual([201, 'Health']);
    await member.put(`/plan/${body.id}`, { name: 'My year' });
  }
  expect(await contents(member)).toEqual({ Mine: ['My year', 'My year'] });
  expect((await owner.get(plan)).body.name).toBe('Year');
  const stranger = await server.signUp();
  expect((await stranger.post(`/shared/duplicate/${shareId}`)).status).toBe(404);
});

test('rule 3: a folder and a plan that were made and filed offline arrive in one batch', async ({
  member,
}) => {
  const [folder, plan] = [crypto.randomUUID(), crypto.randomUUID()];
  const { body } = await member.sync([
    change('POST', '/entity-groups/create', { id: folder, name: 'Work' }),
    change('POST', '/plan', { id: plan, name: 'Year' }),
    change('PUT', `/entity-groups/${folder}/move`, { entityId: plan, entityType: 'salPlan' }),
  ]);
  expect(body.results.map(({ status }) => status)).toEqual([201, 201, 200]);
  expect(await contents(member)).toEqual({ Work: ['Year'] });
});
