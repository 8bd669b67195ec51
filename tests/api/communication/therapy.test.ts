import { expect } from 'vitest';
import { test } from '#tests/support/test-server.ts';

const visit = { name: 'Huda', date: '3/7/2027', note: 'Calmer', caseId: 'anger' };

test('every point of every case is on the tap chart, and the gamut has nine steps', async ({
  member,
}) => {
  const { body: cases } = await member.get('/session/case');
  const { article } = (await member.get('/tft/tap')).body;
  expect(cases.length).toBeGreaterThanOrEqual(8);
  for (const { id, sequence } of cases) {
    expect(sequence.length, id).toBeGreaterThan(1);
    expect(article.map(({ symbol }) => symbol)).toEqual(expect.arrayContaining(sequence));
  }
  expect(article).toContainEqual({
    symbol: 'un',
    name: 'Under the nose',
    place: 'Between the nose and the upper lip.',
  });
  const steps = (await member.get('/tft/9g', { localization: 'ar' })).body.article;
  expect([steps.length, steps[0]]).toEqual([9, 'إغماض العينين.']);
});

test('a session is saved with a month/day/year date, edited and deleted', async ({ member }) => {
  const made = await member.post('/session', { ...visit, firstRating: 8, lastRating: 0 });
  expect(made.status).toBe(201);
  const path = `/session/${made.body.id}`;
  await member.put(path, { note: 'Much calmer' });
  expect((await member.get('/session')).body).toMatchObject([
    {
      name: 'Huda',
      date: '2027-03-07',
      note: 'Much calmer',
      firstRating: 8,
      lastRating: 0,
      case: { name: 'Anger', sequence: ['tf', 'c'] },
    },
  ]);
  expect((await member.delete(path)).body.success).toBe(true);
  expect((await member.get('/session')).body).toEqual([]);
});

test('a bad session is refused by the field at fault', async ({ member }) => {
  const refusal = async (fields) =>
    (await member.post('/session', { ...visit, ...fields })).body.message;
  expect(await refusal({ name: ' ' })).toEqual(['name must not be empty.']);
  expect(await refusal({ date: '25/12/2027' })).toEqual([
    'date must be a real date, written yyyy-MM-dd.',
  ]);
  expect(await refusal({ firstRating: 11 })).toEqual(['firstRating must be at most 10.']);
  expect(await refusal({ caseId: 'joy' })).toBe('The catalogue has no case with the id joy.');
  expect((await member.get('/session')).body).toEqual([]);
});

test('a session cannot be shared under any name, and not even an Admin reads it', async ({
  server,
  member,
}) => {
  const admin = await server.signUp({ role: 'admin' });
  const { id } = (await member.post('/session', visit)).body;
  const share = { entityId: id, accessorEmails: [admin.user.email], permission: 'read' };
  const statusAs = async (entityName) =>
    (await member.post('/shared/bulk', { ...share, entityName })).status;
  expect([await statusAs('session'), await statusAs('salplan')]).toEqual([400, 404]);
  expect((await admin.get(`/session/${id}`)).status).toBe(404);
  expect((await admin.put(`/session/${id}`, { note: 'Mine now' })).status).toBe(404);
});
