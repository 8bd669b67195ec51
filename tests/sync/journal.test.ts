import { expect } from 'vitest';
import { writeDay } from '#domain/today/journal/commands.ts';
import { test } from '#tests/support/with-devices.ts';

const date = '2027-03-10';

test('rule 6: two offline devices write in one day, and neither line is lost', async ({
  member,
  deviceOf,
}) => {
  const [phone, laptop] = [await deviceOf(member), await deviceOf(member)];
  const [one, other] = [crypto.randomUUID(), crypto.randomUUID()];
  await phone.run(writeDay, { id: one, date, mood: 4, text: 'A walk', was: { text: null } });
  await laptop.run(writeDay, { id: other, date, text: 'Rain', was: { text: null } });
  await laptop.run(writeDay, { id: other, date, text: 'Rain, then sun', was: { text: 'Rain' } });
  for (const device of [phone, laptop, phone]) await device.sync();

  expect(phone.doc(`journal_${member.user.id}`)).toMatchObject({
    data: { days: [{ id: one, date, mood: 4, text: 'Rain, then sun' }] },
    conflicts: [{ partId: one, field: 'text', value: 'A walk' }],
  });
  expect(laptop.state.issues).toEqual([]);
});

test('a journal is written by date, and is hers alone', async ({ member, friend }) => {
  await member.put('/journal/day', { date, text: 'A walk' });
  await member.put('/journal/day', { date, mood: 5 });
  await member.put('/journal/week', { date: '2027-03-07', firstPriority: 'Rest' });
  expect((await member.get('/journal')).body).toMatchObject({
    days: [{ date, text: 'A walk', mood: 5 }],
    weeks: [{ date: '2027-03-07', firstPriority: 'Rest', wentWell: null }],
  });
  expect((await member.put('/journal/day', { date, mood: 6 })).status).toBe(400);

  const entityId = `journal_${member.user.id}`;
  const share = { entityId, permission: 'read', accessorEmails: [friend.user.email] };
  const replies = [
    await member.post('/shared/bulk', { ...share, entityName: 'journal' }),
    await member.post('/shared/bulk', { ...share, entityName: 'salplan' }),
    await friend.post(`/document/${entityId}/merge`, { data: {} }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([400, 404, 404]);
  expect((await friend.get('/journal')).body).toMatchObject({ days: [], weeks: [] });
});
