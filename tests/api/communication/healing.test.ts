import { expect } from 'vitest';
import { test } from '#tests/support/test-server.ts';

const ids = (items) => items.map(({ id }) => id);
const regions = {
  head: ['forehead', 'eyes', 'nose', 'mouth', 'cheeks', 'ears', 'neck'],
  abdomen: ['chest', 'belly'],
  limps: ['arms', 'hands', 'legs', 'feet'],
};

test('a search ignores the forms of alef and diacritics, and puts names first', async ({
  member,
}) => {
  const search = async (q, gender = 'female') =>
    ids((await member.get(`/healing/search?${new URLSearchParams({ q, gender })}`)).body);
  const found = await search('آلام');
  expect(found.slice(0, 6)).toEqual([
    'toothache',
    'earache',
    'neck-pain',
    'chest-pain',
    'belly-pain',
    'period-pain',
  ]);
  expect([await search('الام'), await search('آلَام')]).toEqual([found, found]);
  expect(await search(' PAIN knee ')).toEqual(['knee-pain']);
  expect(await search('period pain', 'male')).toEqual([]);
  expect(await search('%')).toEqual([]);
  expect((await member.get('/healing/search?gender=other')).status).toBe(400);
});

test('every organ of both figures has conditions', async ({ member }) => {
  for (const gender of ['male', 'female']) {
    for (const [section, names] of Object.entries(regions)) {
      expect((await member.get(`/healing/${gender}/${section}`)).body).toEqual(
        Object.fromEntries(names.map((name) => [name, true])),
      );
    }
  }
  const { body: feet } = await member.get('/healing/female/limps/feet');
  expect(ids(feet)).toEqual(['leg-cramps', 'heel-pain', 'swollen-ankles']);
  expect(feet[0].category).toBe('female-limps');
  expect((await member.get('/healing/female/limps/lowerLegs')).body).toEqual(feet);
  for (const path of ['cat/head', 'male/tail', 'male/head/feet', 'male/constructor', 'nothing'])
    expect((await member.get(`/healing/${path}`)).status, path).toBe(404);
});

test('a condition comes in the asked language, with its warning', async ({ member }) => {
  expect((await member.get('/healing/chest-pain', { localization: 'ar' })).body).toMatchObject({
    name: 'آلام الصدر',
    category: 'male-abdomen',
    affirmations: ['سلامتي أولًا.', 'أطلب المساعدة فورًا.', 'أستحق الرعاية.'],
    emergency: expect.stringContaining('ضيق نفس'),
  });
});

test.for([
  ['en', /pharmacist or doctor/, /\b(cures?|heals?|mg|mcg|IU|grams?|tablets?|capsules?)\b/i],
  ['ar', /الصيدلي أو الطبيب/, /يشفي|يعالج|ملغ|مجم|غرام|جرعة|كبسول/],
])('the starter conditions in %s promise no cure and give no dose', async (row, { member }) => {
  const [localization, referral, claim] = row;
  const { body: all } = await member.get('/healing/search', { localization });
  expect(all.length).toBeGreaterThanOrEqual(40);
  for (const condition of all) {
    expect(condition.recommended_supplements, condition.id).toMatch(referral);
    expect(JSON.stringify(condition)).not.toMatch(claim);
    expect(condition.affirmations, condition.id).toHaveLength(3);
  }
  expect(ids(all.filter(({ emergency }) => emergency))).toEqual(
    expect.arrayContaining([
      'tension-headache',
      'chest-pain',
      'palpitations',
      'breathlessness',
      'belly-pain',
      'arm-tingling',
      'leg-cramps',
    ]),
  );
});

test('a condition is found by an everyday name that an Admin gives it', async ({
  server,
  member,
}) => {
  const admin = await server.signUp({ role: 'admin' });
  const search = async () => ids((await member.get('/healing/search?q=singultus')).body);
  expect(await search()).toEqual([]);
  const everydayNames = { en: 'hiccups, singultus', ar: 'حازوقة' };
  expect((await admin.put('/admin/catalogue/condition/heartburn', { everydayNames })).status).toBe(
    200,
  );
  expect(await search()).toEqual(['heartburn']);
});
