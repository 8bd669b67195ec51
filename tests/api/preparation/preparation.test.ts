import { expect } from 'vitest';
import { change } from '#tests/support/rest-client.ts';
import { english, missionBody } from '#tests/support/sample-preparation.ts';
import { test } from '#tests/support/test-server.ts';

const { values, wishes } = english;
const namesOf = (items) => items.map(({ name }) => name);

async function share(owner, other, entityName, entityId, permission) {
  const accessorEmails = [other.user.email];
  await owner.post('/shared/bulk', { entityName, entityId, permission, accessorEmails });
}

test('the landing page has its description in both languages', async ({ member }) => {
  const read = async (localization) =>
    (await member.get('/description/prepration', { localization })).body.content;
  expect(await read('en')).toContain('Before you plan');
  expect(await read('ar')).toContain('قبل التخطيط');
});

test('a matrix has exactly ten values, is ranked by sending them back, and is copied by a reader', async ({
  server,
  member,
}) => {
  const nine = await member.post('/value', { name: 'Mine', values: values.slice(1) });
  expect(nine.body.message).toEqual([
    'values has the wrong number of entries. It must be exactly 10.',
  ]);
  const { body: made } = await member.post('/value', { name: 'Mine', values });
  expect(made.values[0]).toMatchObject({ name: 'Truth', order: 0, isComplete: false });
  const reversed = made.values.map((value) => ({ ...value, order: 9 - value.order }));
  const { body: ranked } = await member.put(`/value/${made.id}`, { values: reversed });
  expect(ranked.values[0]).toMatchObject({ name: 'Joy', order: 0, isComplete: true });

  const reader = await server.signUp();
  const duplicate = () => reader.post(`/value/duplicate/${made.id}`, { valueId: made.id });
  expect((await duplicate()).status).toBe(404);
  await share(member, reader, 'value', made.id, 'read');
  expect((await duplicate()).status).toBe(201);
  await member.delete(`/value/${made.id}`);
  expect(namesOf((await reader.get('/value')).body[0].values)).toEqual(values.toReversed());
});

test('values that come back from a conflict are as ranked as they were', async ({ member }) => {
  const { id } = (await member.post('/value', { name: 'Mine', values })).body;
  const [replaced, was] = [values.with(0, 'Calm'), { values }];
  await member.put(`/value/${id}`, { values: replaced, ranked: false, was });
  await member.put(`/value/${id}`, { values: values.toReversed(), ranked: true, was });
  const kept = { field: 'values', value: replaced };
  expect((await member.post(`/document/${id}/conflict/restore`, kept)).body.ranked).toBe(false);
});

test('a wish list passes through its three states, and its picks follow a rename and a duplicate', async ({
  member,
}) => {
  const { body: made } = await member.post('/wish', { name: 'Some day', wishes });
  const path = `/wish/${made.id}`;
  expect(made).toMatchObject({ state: 'incompleted-wishes', wishesCount: 22, top10: [] });
  expect((await member.put(path, { top10: wishes.slice(0, 9) })).status).toBe(400);
  const ids = made.wishes.map(({ id }) => id);
  expect((await member.put(path, { top20: ids.slice(0, 20) })).body.state).toBe(
    'incompleted-vision',
  );
  expect((await member.put(path, { top10: made.wishes.slice(5, 15) })).body.state).toBe(
    'completed-vision',
  );

  await member.put(`/wish/item/${ids[5]}`, { name: 'Sail' });
  await member.delete(`/wish/item/${ids[6]}`);
  const { body: copy } = await member.post(`/wish/duplicate/${made.id}`, { wishId: made.id });
  expect(copy.wishesCount).toBe(21);
  expect(copy.top10.slice(0, 2)).toEqual([
    { id: copy.wishes[5].id, name: 'Sail', order: 0 },
    { id: copy.wishes[6].id, name: wishes[7], order: 1 },
  ]);
  expect(ids).not.toContain(copy.wishes[5].id);
});

test('the top ten holds only wishes of the top twenty, in the words that they have now', async ({
  member,
}) => {
  const picks = { top20: wishes.slice(0, 20), top10: wishes.slice(0, 10) };
  const { body: made } = await member.post('/wish', { name: 'Some day', wishes, ...picks });
  const [path, { id }] = [`/wish/${made.id}`, made.wishes[0]];
  const shown = async () => {
    const { state, top10 } = (await member.get(path)).body;
    return [state, top10.length, top10[0].name];
  };

  await member.put(`/wish/item/${id}`, { name: 'Sail', was: { name: 'Unseen' } });
  const kept = { partId: id, field: 'name', value: wishes[0] };
  await member.post(`/document/${made.id}/conflict/restore`, kept);
  expect(await shown()).toEqual(['completed-vision', 10, wishes[0]]);

  await member.delete(`/wish/item/${id}`);
  expect(await shown()).toEqual(['incompleted-vision', 9, wishes[1]]);
  expect((await member.put(path, (await member.get(path)).body)).status).toBe(200);
  await member.post(`/document/${made.id}/trash/${id}/restore`);
  expect(await shown()).toEqual(['completed-vision', 10, wishes[0]]);

  await member.put(path, { top20: wishes.slice(1, 21) });
  expect(await shown()).toEqual(['incompleted-vision', 9, wishes[1]]);
  const refusal = async (top10) => (await member.put(path, { top10 })).body.code;
  expect(await refusal(picks.top10.toReversed())).toBe('notInTop20');
  expect(await refusal(picks.top10.with(0, 'Fly'))).toBe('noSuchWish');
});

test('a whole list of wishes keeps those that it names, and the rest can be restored', async ({
  member,
}) => {
  const { body: made } = await member.post('/wish', { name: 'List', wishes: ['A', 'B', 'C'] });
  const [a, b, c] = made.wishes;
  const body = { wishes: ['New', { id: b.id, name: 'B2' }, 'A'] };
  const put = () => member.put(`/wish/${made.id}`, body, { 'idempotency-key': 'once' });
  expect((await put()).body.wishes).toMatchObject([
    { name: 'New' },
    { id: b.id, name: 'B2' },
    { id: a.id },
  ]);
  await member.post(`/document/${made.id}/trash/${c.id}/restore`);
  expect(namesOf((await put()).body.wishes)).toEqual(['New', 'B2', 'C', 'A']);
});

test('a purpose is built call by call, and an undone reset keeps what was chosen since', async ({
  server,
  member,
}) => {
  const { body: matrix } = await member.post('/value', { name: 'Mine', values });
  const { body: made } = await member.post('/message', { name: 'Life' });
  const path = `/message/${made.id}`;
  expect(made).toMatchObject({ step: 0, status: 'in-completed', selectedValues: [] });
  const { body: family } = await member.put(`${path}/aspect`, { name: 'Family' });
  const aspect = `/message/aspect/${family.id}`;
  for (const name of ['A', 'C', 'D']) await member.put(`${aspect}/target`, { name });
  const { body: target } = await member.put(`${aspect}/target`, { name: 'B', order: 1 });
  expect(target).toMatchObject({ order: 1, selected: false, aspectId: family.id });
  await member.post(`/message/aspect/target/${target.id}/selection/toggle`);
  await member.put(`${aspect}/deselect`);
  expect((await member.get(path)).body).toMatchObject({ selectedAspects: [], selectedTargets: [] });
  expect((await member.put(`${aspect}/select`)).body.completed).toBe(true);

  const { body: hers } = await (await server.signUp()).post('/value', { name: 'Hers', values });
  expect((await member.put(`${path}/values`, { id: hers.id })).status).toBe(404);
  await member.put(`${path}/values`, { id: matrix.id });
  const { body: done } = await member.put(path, { content: 'To teach' });
  expect(done).toMatchObject({ status: 'completed', selectedTargets: [{ name: 'B' }] });
  expect(namesOf(done.selectedValues)).toEqual(values);
  expect((await member.put(path, { status: 'archived' })).body.status).toBe('archived');
  expect((await member.put(path, { status: 'completed' })).body).toMatchObject({
    status: 'completed',
    step: 3,
  });

  const id = crypto.randomUUID();
  const { body: again } = await member.post(`${path}/reset`, { id });
  expect(again).toMatchObject({
    step: 0,
    status: 'in-completed',
    content: null,
    selectedTargets: [],
  });
  expect(again.aspects[0].targets).toHaveLength(4);
  await member.put(`${path}/values`, { selectedValues: values.toReversed() });
  await member.post(`/document/${made.id}/trash/${id}/restore`);
  const { data, conflicts } = (await member.sync()).body.documents.find(
    (doc) => doc.id === made.id,
  );
  expect(data).toMatchObject({ step: 3, content: 'To teach', selectedValues: values });
  expect(conflicts).toMatchObject([{ field: 'selectedValues', value: values.toReversed() }]);
});

test('a second aspect of one name is refused by REST, but not when it was queued offline', async ({
  member,
}) => {
  const { body: made } = await member.post('/message', {
    name: 'Life',
    aspects: [{ name: 'الأسرة' }],
  });
  const path = `/message/${made.id}/aspect`;
  expect((await member.put(path, { name: 'الاسرة' })).body).toMatchObject({
    statusCode: 409,
    code: 'aspects.same',
  });
  const queued = await member.sync([
    change('PUT', path, { id: crypto.randomUUID(), name: 'الأسرة' }),
  ]);
  expect(queued.body.results[0].status).toBe(201);
});

test('an editor may finish a purpose, but only its owner archives it', async ({
  server,
  member,
}) => {
  const { id } = (await member.post('/message', { name: 'Life' })).body;
  const editor = await server.signUp();
  await share(member, editor, 'message', id, 'update');
  expect((await editor.put(`/message/${id}`, { status: 'completed' })).status).toBe(200);
  expect((await editor.put(`/message/${id}`, { status: 'archived' })).status).toBe(403);
});

test('a mission keeps its last five goals, needs a top three, and is due in a year unless it says', async ({
  server,
}) => {
  server.now = Date.parse('2027-03-10T12:00:00Z');
  const caller = await server.signUp();
  const goals = [{ name: 'Dropped' }, ...missionBody.goals];
  const { body: made } = await caller.post('/mission', { ...missionBody, goals });
  expect(made).toMatchObject({ ...missionBody, dueDate: '2028-03-09', financialGoal: null });
  const path = `/mission/${made.id}`;
  const all = made.goals.map(({ name }) => ({ name, topThree: true }));
  expect((await caller.put(path, { goals: all })).body.message).toEqual([
    'goals must have exactly three marked topThree.',
  ]);
  // A change may arrive days after it was made, so a past date is the form's to refuse.
  const edited = await caller.put(path, { dueDate: '2020-01-01', financialAmount: '٥٠٠' });
  expect(edited.body).toMatchObject({
    ...missionBody,
    dueDate: '2020-01-01',
    financialAmount: 500,
  });
  await caller.delete(path);
  expect((await caller.get('/mission')).body).toEqual([]);
});

test('a mission’s untouched note follows every edit in its own language, and her own words stay', async ({
  member,
}) => {
  const note = [
    'هذه رسالتي، «Year of craft»، ألتزم بها من اليوم حتى 9 مارس 2028.',
    'أنمّي في نفسي ثلاث مهارات قبل غيرها، ولكلٍّ منها عمل أواظب عليه:\n• Patience: I pause first\n• Planning: I review on Fridays\n• Writing: A page a day',
    'وأمنح أفضل أوقاتي لثلاثة أهداف:\n• Read 24 books\n• Travel\n• Finish <b>the</b> book',
    'ثم تأتي بقية مهاراتي: Listening وDiscipline؛ وبقية أهدافي: Learn Spanish وRun 10 km.',
    'أقرأ رسالتي كل صباح، وأخطو نحوها خطوة كل يوم.',
  ].join('\n\n');
  const made = await member.post('/mission', { ...missionBody, dueDate: '2028-03-09', note });
  const edit = async (body) => (await member.put(`/mission/${made.body.id}`, body)).body.note;
  await edit({ dueDate: '2029-01-02' });
  const goals = missionBody.goals.with(1, { name: 'Sail', topThree: true });
  const followed = note.replace('9 مارس 2028', '2 يناير 2029').replace('Travel', 'Sail');
  expect(await edit({ goals })).toBe(followed);
  await edit({ note: `Yes. ${followed}` });
  expect(await edit({ name: 'New' })).toBe(`Yes. ${followed}`);
});
