import { expect } from 'vitest';
import { editAction } from '#domain/plans/commands.ts';
import { addToInbox } from '#domain/plans/inbox/commands.ts';
import { actionsOf } from '#domain/plans/plan.ts';
import { copyDatabase, restoreDatabase } from '#tests/support/database-copy.ts';
import { namesOf } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/with-devices.ts';

const idOf = ({ user }) => `inbox_${user.id}`;
const inboxOf = async (client) => (await client.get(`/plan/${idOf(client)}`)).body;

test('two offline devices fill one inbox, and their later edits follow', async ({
  member,
  deviceOf,
}) => {
  const devices = [await deviceOf(member), await deviceOf(member)];
  for (const [at, device] of devices.entries()) {
    const id = crypto.randomUUID();
    await device.run(addToInbox, { id, name: `Errand ${at}`, inboxName: 'الوارد' });
    await device.run(editAction, { actionId: id, endDate: '2027-03-11' }, idOf(member));
  }
  for (const device of [...devices, ...devices]) await device.sync();

  expect(devices.flatMap(({ state }) => state.issues)).toEqual([]);
  expect((await member.get('/plan')).body).toMatchObject([
    { name: 'الوارد', isInbox: true, aspects: [{ goals: [{ actions: [{}, {}] }] }] },
  ]);
  expect(namesOf((await member.get('/agenda?from=2027-03-11&to=2027-03-11')).body)).toEqual([
    'Errand 0',
    'Errand 1',
  ]);
});

test('the inbox cannot be renamed, deleted, archived or shared, and nobody else can reach it', async ({
  member,
  friend,
}) => {
  const added = await member.post('/inbox/action', { name: 'Renew passport' });
  expect(added).toMatchObject({ status: 201, body: { name: 'Renew passport' } });
  const id = idOf(member);
  const share = { entityName: 'salplan', entityId: id, permission: 'read' };
  const replies = [
    await member.put(`/plan/${id}`, { name: 'Other' }),
    await member.delete(`/plan/${id}`),
    await member.put(`/plan/${id}/archive`, { archived: true }),
    await member.post('/shared/bulk', { ...share, accessorEmails: [friend.user.email] }),
    await friend.get(`/plan/${id}`),
    await friend.put(`/plan/${id}`, { name: 'Mine' }),
    await member.post('/plan', { id: idOf(friend), name: 'Taken first' }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([422, 422, 422, 404, 404, 404, 400]);
});

test.for(['retry', 'copy'])(
  'rule 10: an inbox that a restore has lost comes back by %s, beside what was added since',
  async (way, { server, member, deviceOf }) => {
    const phone = await deviceOf(member);
    const backup = await copyDatabase(server.services.db);
    await phone.run(addToInbox, { id: crypto.randomUUID(), name: 'Before' });
    await phone.sync();
    await restoreDatabase(server.services.db, backup);
    await member.post('/inbox/action', { name: 'After' });
    await phone.sync();
    expect(await phone.resolve(idOf(member), way)).toBe(true);
    await phone.sync();
    expect(namesOf(actionsOf(await inboxOf(member))).sort()).toEqual(['After', 'Before']);
    expect((await member.get('/plan')).body).toHaveLength(1);
  },
);
