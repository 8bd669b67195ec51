import { expect } from 'vitest';
import { setPreferences } from '#domain/accounts/preferences/commands.ts';
import { restoreConflict, restorePart } from '#domain/documents/commands.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { deleteAction, editAction, renameGoal, restartPlan } from '#domain/plans/commands.ts';
import { createFolder, renameFolder } from '#domain/plans/folders/commands.ts';
import { editSlide } from '#domain/preparation/films/commands.ts';
import { editPoster } from '#domain/preparation/posters/commands.ts';
import { copyDatabase, restoreDatabase } from '#tests/support/database-copy.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { test as base } from '#tests/support/test-server.ts';

const test = base.extend({
  world: async ({ server, member }, use) => {
    const sample = await addSamplePlan(member);
    const { plan: planId, action: actionId } = sample.ids;
    const phone = await new TestDevice(server).signIn(member.user);
    await phone.sync();
    await use({
      ...sample,
      phone,
      edit: (fields) => phone.run(editAction, { actionId, ...fields }, planId),
      goalNow: () => phone.doc(planId).data.aspects[0].goals[0],
      conflicts: () => phone.doc(planId).conflicts.map(({ field, value }) => [field, value]),
      /** The server takes `work` and then loses it to a backup. */
      async lose(work) {
        await phone.sync();
        const backup = await copyDatabase(server.services.db);
        await work();
        await phone.sync();
        await restoreDatabase(server.services.db, backup);
        server.now += 1000;
      },
      async take(way) {
        for (const { documentId } of phone.state.issues) await phone.resolve(documentId, way);
        await phone.sync();
        expect(phone.state.issues).toEqual([]);
      },
    });
    phone.close();
  },
});

test('rules 6 and 10: a merge carries an untick and cleared fields, and keeps what they displace', async ({
  world: { phone, edit, lose, take, goalNow, conflicts, ids },
}) => {
  await edit({ complete: true, completedOn: '2027-03-01', note: 'Size 39', quantity: 2 });
  await lose(() => edit({ complete: false, note: null, quantity: null }));
  await phone.sync();
  await take('retry');
  expect(goalNow().actions).toMatchObject([
    { complete: false, completedOn: null, note: null, quantity: null },
  ]);
  expect(conflicts()).toEqual([
    ['complete', true],
    ['quantity', 2],
    ['note', 'Size 39'],
  ]);

  const tick = { documentId: ids.plan, partId: ids.action, field: 'complete', value: true };
  await phone.run(restoreConflict, tick);
  await phone.sync();
  expect(goalNow().actions).toMatchObject([{ complete: true, completedOn: '2027-03-01' }]);
});

test('rules 6 and 10: a merge fills a blank with no conflict, unless someone had cleared it', async ({
  member,
  world: { phone, edit, lose, take, goalNow, conflicts, action },
}) => {
  await edit({ note: 'Size 39' });
  await lose(() => edit({ complete: true, executor: 'Sara' }));
  await member.put(action, { note: null });
  await phone.sync();
  await take('retry');
  expect(goalNow().actions).toMatchObject([{ complete: true, executor: 'Sara', note: 'Size 39' }]);
  expect(conflicts()).toEqual([['note', null]]);
});

test('rule 10: a merge that waits while the server loses a cleared field keeps that as a conflict', async ({
  world: { phone, edit, lose, take, goalNow, conflicts, ids },
}) => {
  await edit({ note: 'Size 39' });
  await lose(() => edit({ executor: 'Sara' }));
  await lose(() => edit({ note: null }));
  await phone.resolve(ids.plan, 'retry');
  await phone.sync();
  await take('retry');
  expect(goalNow().actions).toMatchObject([{ executor: 'Sara', note: 'Size 39' }]);
  expect(conflicts()).toContainEqual(['note', null]);
});

test('rule 10: a reset that reaches a restored server keeps what it cleared on the device too', async ({
  world: { phone, edit, lose, take, goalNow, ids },
}) => {
  await lose(() => edit({ complete: true, completedOn: '2027-03-01' }));
  await phone.run(restartPlan, { planId: ids.plan, id: crypto.randomUUID() });
  await phone.sync();
  await take('retry');
  for (const { part } of phone.doc(ids.plan).trash)
    await phone.run(restorePart, { documentId: ids.plan, partId: part.id });
  expect(goalNow().actions).toMatchObject([{ complete: true, completedOn: '2027-03-01' }]);
});

test('rule 10: a merged setting makes no conflict, which no screen could settle', async ({
  member,
  world: { phone, lose, take },
}) => {
  await phone.run(setPreferences, { theme: 'light', hijri: true });
  await lose(() => phone.run(setPreferences, { theme: 'dark', hijri: false }));
  await phone.sync();
  await take('retry');
  const { data, conflicts } = phone.doc(`preferences_${member.id}`);
  expect([data, conflicts]).toEqual([{ theme: 'dark', hijri: false }, []]);
});

test('rule 10: a merged poster or film has conflicts only in its words and cover, each with a label', async ({
  member,
  world: { phone, lose, take },
}) => {
  const first = { name: 'Dawn', coverUrl: '/gallery/dawn.svg' };
  const posterId = (await member.post('/poster', first)).body.id;
  const audioUrl = '/media/audio/solfeggio-528.mp3';
  const film = (await member.post('/film', { title: 'Morning', audioUrl, posters: [posterId] }))
    .body;
  const look = { slug: 'sea', nameColor: '#e95151', contentSize: 30, valign: 'flex-start' };
  const next = { name: 'Sea', coverUrl: '/gallery/sea.svg', ...look };
  await lose(async () => {
    await phone.run(editSlide, { slideId: film.posters[0].id, ...next }, film.id);
    await phone.run(editPoster, { posterId, ...next }, posterId);
  });
  await phone.sync();
  await take('retry');
  expect(phone.doc(posterId).data).toMatchObject(next);
  expect(phone.doc(film.id).data.posters).toMatchObject([next]);
  for (const { kind, conflicts } of [phone.doc(posterId), phone.doc(film.id)]) {
    expect(conflicts.map(({ field, value }) => [field, value])).toEqual(Object.entries(first));
    expect(Object.keys(kindNamed(kind).fields)).toEqual(expect.arrayContaining(Object.keys(first)));
  }
});

test('rule 9: retry does not bring back an action that she edited and then deleted', async ({
  member,
  world: { phone, edit, take, goalNow, goal, ids },
}) => {
  await phone.run(renameGoal, { goalId: ids.goal, name: 'Walk' }, ids.plan);
  await edit({ note: 'Size 39' });
  await phone.run(deleteAction, { actionId: ids.action }, ids.plan);
  await member.delete(goal);
  await phone.sync();
  await take('retry');
  expect(goalNow()).toMatchObject({ name: 'Walk', actions: [] });
  expect(phone.doc(ids.plan).trash).toMatchObject([{ part: { note: 'Size 39' } }]);
});

test('rule 10: retry does not bring back an action that she deleted after the restore', async ({
  member,
  world: { phone, edit, lose, take, goalNow, action, ids },
}) => {
  await lose(() => edit({ note: 'Size 39' }));
  await member.delete(action);
  await phone.sync();
  await take('retry');
  expect(goalNow().actions).toEqual([]);
  expect(phone.doc(ids.plan).trash).toMatchObject([{ part: { note: 'Size 39' } }]);
});

test('rule 10: retry does bring back one that she had restored since the backup', async ({
  member,
  world: { phone, lose, take, goalNow, action, ids },
}) => {
  await member.delete(action);
  await lose(() => phone.run(restorePart, { documentId: ids.plan, partId: ids.action }));
  await phone.sync();
  await take('retry');
  expect(namesOf(goalNow().actions)).toEqual(['Buy shoes']);
});

test('rules 9 and 10: keeping a copy of her folders leaves one of each', async ({
  member,
  world: { phone, lose, take },
}) => {
  const [home, work, trips] = [1, 2, 3].map(() => crypto.randomUUID());
  const names = async () => namesOf((await member.get('/entity-groups/all')).body).sort();
  await phone.run(createFolder, { id: home, name: 'Home' });
  await phone.run(createFolder, { id: work, name: 'Work' });
  await phone.sync();
  await phone.run(renameFolder, { groupId: work, name: 'Office' });
  await member.delete(`/entity-groups/${work}/remove`);
  await phone.sync();
  await take('copy');
  expect(await names()).toEqual(['Home', 'Office']);

  await lose(() => phone.run(createFolder, { id: trips, name: 'Trips' }));
  await phone.sync();
  await take('copy');
  expect(await names()).toEqual(['Home', 'Office', 'Trips']);
});
