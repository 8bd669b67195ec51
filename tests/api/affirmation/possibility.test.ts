import { expect } from 'vitest';
import { test } from '#tests/support/test-server.ts';

const answers = {
  name: 'Finish the book',
  activity: 'Two pages a day',
  problems: [{ obstacle: 'The phone', solution: 'Another room' }],
  note: 'It is near',
};

test('a story is made with the default picture, edited by the specified body and deleted', async ({
  member,
}) => {
  const made = await member.post('/story', { name: 'Dawn', duration: 5 });
  expect(made.status).toBe(201);
  expect(made.body.imageUrl).toBe('/media/catalogue/covers/story.webp');
  const edited = { id: made.body.id, name: 'Dusk', imageUrl: '/media/uploads/a', duration: 30 };
  await member.put(`/story/${edited.id}`, edited);
  expect((await member.get('/story')).body).toMatchObject([edited]);
  await member.delete(`/story/${edited.id}`);
  expect((await member.get('/story')).body).toEqual([]);
});

test.for([
  ['/story', { name: 'Dawn', duration: 7 }, 'duration'],
  ['/story', { name: ' ', duration: 5 }, 'name'],
  ['/goal', { ...answers, problems: [] }, 'problems'],
  ['/goal', { ...answers, problems: [{ obstacle: 'Rain', solution: '' }] }, 'solution'],
  ['/goal', { ...answers, note: '' }, 'note'],
  ['/problem', { name: 'Why?', goal: 'Rest' }, 'firstStep'],
  [
    '/problem',
    { name: 'Why?', goal: 'Rest', firstStep: 'Sit', startDate: '2027-02-30' },
    'startDate',
  ],
])('POST %s refuses %j and names %s', async ([path, body, field], { member }) => {
  const { status, body: refusal } = await member.post(path, body);
  expect(status).toBe(400);
  expect(String(refusal.message)).toContain(field);
});

test('a magic goal is open until its first tick, which a later one does not move', async ({
  member,
}) => {
  const { body: goal } = await member.post('/goal', answers);
  expect(goal).toMatchObject({ ...answers, startDate: goal.createdAt.slice(0, 10), endDate: null });
  const path = `/goal/${goal.id}`;
  await member.put(path, { ...answers, id: goal.id, endDate: '2027-03-04T23:30:00.000+03:00' });
  await member.put(path, { endDate: '2027-03-09' });
  await member.put(path, { note: 'Done at last' });
  expect((await member.get('/goal')).body).toMatchObject([
    { ...answers, note: 'Done at last', endDate: '2027-03-04' },
  ]);
  expect((await member.put(path, { endDate: null })).body.endDate).toBeNull();
  await member.delete(path);
  expect((await member.get('/goal')).body).toEqual([]);
});

test('a problem takes the specified four fields, with or without its chain', async ({ member }) => {
  const ends = { name: 'No time', goal: 'Dine at home', firstStep: 'Move the meeting' };
  const chain = [
    { goal: 'Dine at home', prevention: 'A late meeting' },
    { goal: 'Move the meeting', prevention: null },
  ];
  const bare = await member.post('/problem', { ...ends, startDate: '2027-01-05T00:00:00.000Z' });
  expect(bare.body).toMatchObject({ ...ends, startDate: '2027-01-05', chain: [] });
  await member.post('/problem', { ...ends, chain });
  await member.delete(`/problem/${bare.body.id}`);
  expect((await member.get('/problem')).body).toMatchObject([{ ...ends, chain }]);
});
