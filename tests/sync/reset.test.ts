import { expect } from 'vitest';
import { applyCommand } from '#domain/documents/apply.ts';
import { restorePart } from '#domain/documents/commands.ts';
import { trashEntries } from '#domain/documents/trash-entries.ts';
import { DAY_MS } from '#domain/limits.ts';
import { plans } from '#domain/plans/kind.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { copyDatabase, restoreDatabase } from '#tests/support/database-copy.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { entityOf, share, test } from '#tests/support/with-share.ts';

const ticked = { complete: true, completedOn: '2027-03-01' };
const actionIn = (plan) => plan.aspects[0].goals[0].actions[0];
const synced = async (client) => (await client.sync()).body.documents[0];

/** Ticks the sample's action and starts the plan again. Gives the path that restores the tick. */
async function startAgain(client, sample) {
  const id = crypto.randomUUID();
  await client.put(sample.action, ticked);
  const { status, body } = await client.post(`${sample.plan}/reset`, { id });
  expect([status, actionIn(body).complete]).toEqual([200, false]);
  return `/document/${sample.ids.plan}/trash/${id}/restore`;
}

test('rule 8: what a reset cleared is one entry in the trash, and restoring it twice succeeds', async ({
  member,
  sample,
}) => {
  const restore = await startAgain(member, sample);
  expect(trashEntries([await synced(member)])).toHaveLength(1);
  expect(actionIn((await member.post(restore)).body)).toMatchObject(ticked);
  expect(trashEntries([await synced(member)])).toEqual([]);
  await member.put(sample.action, { complete: false });
  expect(actionIn((await member.post(restore)).body).complete).toBe(false);
});

test('rule 8: what a reset cleared in a part deleted since waits for that part', async ({
  member,
  sample,
}) => {
  const restore = await startAgain(member, sample);
  await member.delete(sample.goal);
  await member.post(restore);
  await member.post(`/document/${sample.ids.plan}/trash/${sample.ids.goal}/restore`);
  expect(actionIn((await member.post(restore)).body)).toMatchObject(ticked);
});

test('rule 8: a reset is restored by the owner or whoever made it, for 30 days', async ({
  server,
  member,
  friend,
  sample,
}) => {
  await share(member, entityOf(sample), friend);
  const owners = await startAgain(member, sample);
  expect([(await synced(friend)).trash, (await friend.post(owners)).status]).toEqual([[], 410]);
  expect((await friend.post(await startAgain(friend, sample))).status).toBe(200);
  expect((await member.post(await startAgain(friend, sample))).status).toBe(200);
  server.now += 30 * DAY_MS;
  await removeExpired(server.services);
  expect((await (await server.logIn(member.user)).post(owners)).status).toBe(410);
});

test('rule 8: words typed since a reset become a conflict when the cleared ones are restored', async ({
  member,
  sample,
}) => {
  const { plan: documentId, action } = sample.ids;
  const actor = { userId: member.id, deviceId: 'd', name: '', deviceName: '', now: 0 };
  const run = (doc, command, input) => applyCommand(doc, { command, input }, actor, 'owner').doc;
  const clearNote = plans.command({
    route: 'POST /plan/:planId/clear',
    apply: (plan, { id }) =>
      plan.reset(id, (clear) => clear(plan.part('actions', action), { note: null })),
  });
  await member.put(sample.action, { note: 'Size 39' });
  const partId = crypto.randomUUID();
  const cleared = structuredClone(
    run(await synced(member), clearNote, { planId: documentId, id: partId }),
  );
  expect(actionIn(cleared.data).note).toBeNull();
  actionIn(cleared.data).note = 'Blue ones';
  const { data, conflicts } = run(cleared, restorePart, { documentId, partId });
  expect([actionIn(data).note, conflicts]).toMatchObject(['Size 39', [{ value: 'Blue ones' }]]);
});

test('rule 10: "keep as my own copy" carries what a reset cleared', async ({
  server,
  member,
  sample,
}) => {
  const phone = await new TestDevice(server).signIn(member.user);
  const backup = await copyDatabase(server.services.db);
  await startAgain(member, sample);
  await phone.sync();
  await restoreDatabase(server.services.db, backup);
  await phone.sync();
  await phone.resolve(sample.ids.plan, 'copy');
  await phone.sync();
  const [{ doc, id }] = trashEntries(phone.state.documents.values());
  expect([doc.id === sample.ids.plan, actionIn(doc.data).complete]).toEqual([false, false]);
  expect(
    actionIn((await member.post(`/document/${doc.id}/trash/${id}/restore`)).body),
  ).toMatchObject(ticked);
  phone.close();
});

test('a merged reset whose values do not fit their fields is not restored', async ({
  member,
  sample,
}) => {
  const id = crypto.randomUUID();
  const document = `/document/${sample.ids.plan}`;
  const resets = [{ id, cleared: { [sample.ids.action]: { weight: 'heavy' } } }];
  await member.post(`${document}/merge`, { data: { name: 'Year' }, resets });
  expect((await member.post(`${document}/trash/${id}/restore`)).status).toBe(400);
});
