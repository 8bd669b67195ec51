import { expect } from 'vitest';
import { entityNames } from '#domain/sharing/terms.ts';
import { prepareDemo } from '#server/demo/accounts.ts';
import { documentOfShare } from '#server/features/sharing/lookup.ts';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import {
  declarePlans,
  emailsOf,
  entityOf,
  share,
  sharedWith,
  test,
} from '#tests/support/with-share.ts';

const statusesOf = async (...replies) => (await Promise.all(replies)).map(({ status }) => status);
const unseen = async (client) =>
  (await client.get('/shared/notification/all')).body.filter(({ count }) => count);

test('a bulk share sorts addresses into new, already shared and invalid', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const entity = entityOf(sample);
  await server.addUser({ email: 'sara@example.test', subscriptionEndsAt: null });
  await share(member, entity, friend);
  const { status, body } = await member.post('/shared/bulk', {
    ...entity,
    permission: 'update',
    accessorEmails: [
      ' Sara@Example.test ',
      'sara@example.test',
      ...emailsOf(friend, member),
      'nobody@example.test',
      'junk',
    ],
  });
  expect([status, body]).toEqual([
    201,
    {
      validAccessorEmails: ['sara@example.test'],
      alreadySharedAccessorEmails: emailsOf(friend),
      invalidAccessorEmails: [member.user.email, 'nobody@example.test', 'junk'],
    },
  ]);
  const { sharedItems } = await sharedWith(member, entity);
  expect(sharedItems.map(({ accessor, permission }) => `${accessor.email} ${permission}`)).toEqual([
    'sara@example.test update',
    `${friend.user.email} update`,
  ]);
});

test('sharing again as “Can edit” makes a reader an editor, and lowers nobody', async ({
  member,
  friend,
  sample,
}) => {
  const path = await share(member, entityOf(sample), friend, 'read');
  const accessorEmails = emailsOf(friend);
  const again = async (permission) =>
    (await member.post('/shared/bulk', { ...entityOf(sample), accessorEmails, permission })).body;
  expect((await again('update')).validAccessorEmails).toEqual(accessorEmails);
  expect((await again('read')).alreadySharedAccessorEmails).toEqual(accessorEmails);
  expect((await friend.put(sample.plan, { name: 'Ours' })).status).toBe(200);
  expect((await member.delete(path)).status).toBe(200);
});

test('a bulk share that reaches nobody is a 404, and bad input a 400 that names the field', async ({
  member,
  friend,
  sample,
}) => {
  const sound = { ...entityOf(sample), permission: 'read', accessorEmails: emailsOf(friend) };
  const playlist = (await member.post('/playlist', { name: 'Night' })).body;
  for (const [fields, refusal] of [
    [{ accessorEmails: ['nobody@example.test'] }, '404 No valid users found for sharing'],
    [{ accessorEmails: [] }, '400 accessorEmails must not be empty.'],
    [
      { accessorEmails: Array(201).fill('a@b.c') },
      '400 accessorEmails has too many entries. The most allowed is 200.',
    ],
    [{ permission: 'owner' }, '400 permission must be ("read" | "update").'],
    [{ entityName: 'poster' }, '404 This item does not exist.'],
    [{ entityId: playlist.id }, '404 This item does not exist.'],
    [{ entityId: sample.ids.goal }, '404 This item does not exist.'],
  ]) {
    const { status, body } = await member.post('/shared/bulk', { ...sound, ...fields });
    expect(`${status} ${body.message}`).toBe(refusal);
  }
  expect((await sharedWith(member, entityOf(sample))).sharedItems).toEqual([]);
});

test('a recipient lists and reads what is shared, with its owner, and it is not among her own', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const path = await share(member, entityOf(sample), friend, 'read');
  const owner = { id: member.id, name: 'User 1', email: member.user.email, roleId: 1 };
  const plan = (await friend.get(sample.plan)).body;
  expect(plan).toMatchObject({
    name: 'Year',
    isShared: true,
    shared: { permission: 'read', owner },
  });
  for (const list of ['/shared', '/shared/', '/shared/details']) {
    expect((await friend.get(`${list}?entityName=salplan`)).body).toEqual([
      {
        id: path.split('/')[2],
        ...entityOf(sample),
        entity: plan,
        permission: 'read',
        owner,
        accessor: { id: friend.id, name: 'User 2', email: friend.user.email, roleId: 1 },
        createdAt: String(server.now),
        approvalFlowStatus: 'NO_NEED',
      },
    ]);
  }
  expect((await friend.get('/plan')).body).toEqual([]);
  expect((await member.get('/shared?entityName=salplan')).body).toEqual([]);
  for (const name of entityNames.filter((other) => other !== 'salplan')) {
    expect((await friend.get(`/shared/details?entityName=${name}`)).body, name).toEqual([]);
  }
  expect((await friend.get('/shared/details?entityName=session')).status).toBe(400);
});

test('a recipient never shares again, raises her access, or learns of the other recipients', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const entity = entityOf(sample);
  const [other, stranger] = [await server.signUp(), await server.signUp()];
  const [hers, theirs] = [await share(member, entity, friend), await share(member, entity, other)];
  const again = { ...entity, permission: 'read', accessorEmails: emailsOf(stranger) };
  const list = `/shared/shared-with/salplan/${entity.entityId}`;
  const tries = (client) =>
    statusesOf(
      client.post('/shared/bulk', again),
      client.post('/shared/copies', again),
      client.put(hers, { permission: 'update' }),
      client.delete(list),
      client.delete(theirs),
      client.put(`${theirs}/reject`),
      client.get(list),
    );
  expect(await tries(friend)).toEqual([403, 403, 403, 403, 404, 404, 200]);
  expect(await tries(stranger)).toEqual([404, 404, 404, 404, 404, 404, 404]);
  const told = await sharedWith(friend, entity);
  expect([told.sharedCount, told.sharedItems.map(({ accessor }) => accessor.id)]).toEqual([
    1,
    [friend.id],
  ]);
  await expect(
    documentOfShare(server.services.db, friend.id, theirs.split('/')[2]),
  ).rejects.toThrow('notFound');
  expect((await sharedWith(member, entity)).sharedCount).toBe(2);
});

test('the owner changes a permission, and either side removes a share, even with no subscription', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const entity = entityOf(sample);
  const rename = async () => (await friend.put(sample.plan, { name: 'Ours' })).status;
  const path = await share(member, entity, friend, 'read');
  expect(await rename()).toBe(403);
  expect((await member.put(path, { permission: 'update' })).body).toMatchObject({
    permission: 'update',
    accessor: { id: friend.id },
  });
  expect(await rename()).toBe(200);
  expect((await friend.delete(path)).body).toEqual({ success: true, affected: 1 });
  expect([await rename(), (await friend.get(sample.plan)).status]).toEqual([404, 404]);

  const second = await share(member, entity, friend);
  await server.setSubscriptionEnd(member, server.now - 1);
  expect((await member.post('/shared/bulk', {})).body.cause).toBe('subscription');
  expect([(await member.delete(second)).status, await rename()]).toEqual([200, 404]);
});

test('the owner searches and limits a long list, and stops sharing with everyone at once', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const entity = entityOf(sample);
  const accessorEmails = ['a_b@example.test', 'axb@example.test', friend.user.email];
  for (const email of accessorEmails.slice(0, 2)) await server.addUser({ email });
  await member.post('/shared/bulk', { ...entity, permission: 'read', accessorEmails });
  const found = async (query) => {
    const { sharedItems, sharedCount } = await sharedWith(member, entity, query);
    return [sharedItems.map(({ accessor }) => accessor.email), sharedCount];
  };
  expect(await found('?search=A_B')).toEqual([['a_b@example.test'], 3]);
  expect(await found('?search=%25')).toEqual([[], 3]);
  expect((await found('?limit=2'))[0]).toHaveLength(2);
  expect(
    (await member.delete(`/shared/shared-with/salplan/${entity.entityId}`)).body.affected,
  ).toBe(3);
  expect((await friend.get(sample.plan)).status).toBe(404);
});

test('a film is shared as read, whatever is asked for', async ({ member, friend, sample }) => {
  declarePlans({ sharedAs: 'film' });
  const path = await share(member, entityOf(sample), friend, 'update');
  expect((await member.put(path, { permission: 'update' })).body.permission).toBe('read');
  expect((await friend.put(sample.plan, { name: 'Ours' })).status).toBe(403);
});

test('an intention can be edited once its recipient accepts it, and either side can reject it', async ({
  member,
  friend,
}) => {
  const { id } = (await member.post('/intention/saved', { name: 'Mine' })).body;
  const entity = { entityName: 'intention', entityId: id };
  const state = async () => [
    (await sharedWith(member, entity)).sharedItems.map((one) => one.approvalFlowStatus).join(),
    (await friend.sync()).body.documents
      .map(({ access }) => `${access.permission} ${access.approval}`)
      .join(),
    (await friend.put(`/intention/saved/${id}`, { name: 'Ours' })).status,
  ];
  const path = await share(member, entity, friend, 'update');
  expect(await state()).toEqual(['NEEDS_APPROVAL', 'read NEEDS_APPROVAL', 403]);
  expect((await member.put(`${path}/approve`)).status).toBe(403);
  expect(
    (await friend.put(`${path}/approve`, { sharedId: path.split('/')[2] })).body.approvalFlowStatus,
  ).toBe('APPROVED');
  expect(await state()).toEqual(['APPROVED', 'update APPROVED', 200]);

  await member.put(`${path}/reject`);
  expect((await friend.put(`${path}/approve`)).status).toBe(410);
  expect(await state()).toEqual(['REJECTED', '', 404]);
  expect((await friend.get('/shared/details?entityName=intention')).body).toEqual([]);

  const again = await share(member, entity, friend, 'update');
  expect(await state()).toEqual(['NEEDS_APPROVAL', 'read NEEDS_APPROVAL', 403]);
  await friend.put(`${again}/reject`);
  expect(await state()).toEqual(['REJECTED', '', 404]);
});

test('a field that a kind keeps for its owner is closed to an editor by every way in', async ({
  member,
  friend,
  sample,
}) => {
  declarePlans({ ownerFields: ['name'] });
  await share(member, entityOf(sample), friend);
  const document = `/document/${sample.ids.plan}`;
  expect(
    await statusesOf(
      friend.put(sample.plan, { name: 'Ours' }),
      friend.post(`${document}/merge`, { data: { name: 'Ours' } }),
      friend.post(`${document}/conflict/restore`, { field: 'name', value: 'Ours' }),
      friend.put(sample.goal, { name: 'Walk' }),
    ),
  ).toEqual([403, 403, 403, 200]);
  expect((await member.put(sample.plan, { name: 'Mine' })).status).toBe(200);
});

test('shares and copies count as unseen until that kind is marked, and not while in the trash', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const pokes = [];
  const stop = server.services.pokes.listen(
    { id: 'tablet', userId: friend.id },
    (topic) => pokes.push(topic),
    () => undefined,
  );
  await share(member, entityOf(sample), friend);
  await expect.poll(() => pokes).toEqual(['poke', 'account']);
  stop();
  await member.post('/shared/copies', {
    ...entityOf(await addSamplePlan(member)),
    accessorEmails: emailsOf(friend),
  });
  expect([await unseen(friend), await unseen(member)]).toEqual([
    [{ name: 'salplan', count: 2 }],
    [],
  ]);
  await member.delete(sample.plan);
  expect(await unseen(friend)).toEqual([{ name: 'salplan', count: 1 }]);
  await member.post(`/document/${sample.ids.plan}/restore`);

  expect((await friend.put('/shared/notification/poster', { seen: true })).body.affected).toBe(0);
  expect((await friend.put('/shared/notification/salplan', { seen: true })).body.affected).toBe(2);
  expect(await unseen(friend)).toEqual([]);
  expect((await friend.put('/shared/notification/other', { seen: true })).status).toBe(400);
});

test('the sixty-first share or copy in an hour gets 429 with Retry-After', async ({
  member,
  friend,
  sample,
}) => {
  const body = { ...entityOf(sample), permission: 'read', accessorEmails: emailsOf(friend) };
  for (let sent = 0; sent < 60; sent += 1) {
    expect((await member.post(sent % 2 ? '/shared/bulk' : '/shared/copies', body)).status).toBe(
      201,
    );
  }
  const { status, headers } = await member.post('/shared/bulk', body);
  expect([status, headers.get('retry-after')]).toEqual([429, '3600']);
});

test('the demo’s Admin shares a plan with the member once, and nothing with the friend', async ({
  server,
}) => {
  await server.restart({ demo: true });
  const { password } = await prepareDemo(server.services);
  const [member, friend] = await Promise.all(
    ['member', 'friend'].map((name) => server.logIn({ email: `${name}@masar.test` }, { password })),
  );
  const [entry, ...more] = (await member.get('/shared?entityName=salplan')).body;
  expect([entry.owner.roleId, entry.permission, more]).toEqual([2, 'read', []]);
  expect((await friend.sync()).body.documents).toEqual([]);
  await member.delete(`/shared/${entry.id}`);
  await prepareDemo(server.services);
  expect((await member.get('/shared?entityName=salplan')).body).toEqual([]);
});
