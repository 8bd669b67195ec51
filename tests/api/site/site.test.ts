import { expect } from 'vitest';
import { test } from '#tests/support/test-server.ts';

test('the FAQ and the terms are public, in both languages', async ({ server: { visitor } }) => {
  const general = (await visitor.get('/faq')).body;
  const sounds = (await visitor.get('/faq?isSalMagicFAQ=true')).body;
  expect(general.length).toBeGreaterThanOrEqual(25);
  expect(
    [general, sounds].map((list) => [...new Set(list.map((faq) => faq.isSalMagicFAQ))]),
  ).toEqual([[false], [true]]);
  const top = (await visitor.get('/faq?limit=3', { localization: 'ar' })).body;
  expect(top.map(({ id }) => id)).toEqual(['what-is-masar', 'offline', 'install']);
  expect(top[0].translations.map(({ question }) => question)).toEqual([
    'ما هو مسار؟',
    'What is Masar?',
  ]);
  expect((await visitor.get('/faq?limit=many')).body.message).toEqual([
    'limit must be a number, such as 12 or 2.5.',
  ]);
  expect((await visitor.get('/terms-and-conditions')).body).toMatchObject({
    version: '1.0',
    updatedAt: '2026-12-25T00:00:00.000Z',
    translations: [{ locale: 'en' }, { locale: 'ar' }],
  });
  const kinds = (await visitor.get('/catalogue/public')).body.map(({ kind }) => kind);
  expect([...new Set(kinds)]).toEqual(['faq', 'terms']);
});

test('a description or a tutorial is a 404 until the catalogue has it', async ({
  server,
  member,
}) => {
  const text = { ar: 'ع', en: 'E' };
  for (const [path, kind, field] of [
    ['/description', 'description', 'content'],
    ['/video-tutorial', 'tutorial', 'url'],
  ]) {
    expect((await member.get(`${path}/new`)).status).toBe(404);
    const data = JSON.stringify({ kind, id: 'new', [field]: text });
    await server.services.db
      .insertInto('catalogueItems')
      .values({ kind, id: 'new', position: 0, data })
      .execute();
    expect((await member.get(`${path}/new`, { localization: 'ar' })).body[field]).toBe('ع');
  }
});

test('settings change by name, and take only web addresses', async ({ server }) => {
  const admin = await server.signUp({ role: 'admin' });
  await admin.put('/admin/settings', {
    shopUrl: ' https://shop.test/a ',
    supportUrl: 'https://help.test',
  });
  await admin.put('/admin/settings', {
    supportUrl: '',
    redirectOrigins: ['https://App.test/some/page'],
  });
  for (const landingUrl of ['javascript:x()', 'shop.test', 'https://']) {
    expect((await admin.put('/admin/settings', { landingUrl })).body.message).toEqual([
      'landingUrl must be a web address that starts with https://.',
    ]);
  }
  expect((await server.visitor.get('/settings')).body).toMatchObject({
    landingUrl: null,
    supportUrl: null,
    shopUrl: 'https://shop.test/a',
    redirectOrigins: ['https://app.test'],
  });
});

test('feedback of up to 270 characters reaches the Admin', async ({ server, member }) => {
  const send = (message, section = 'Plans') =>
    member.post('/feedback/send', { message, section, sub_section: '' });
  for (const refused of [send('م'.repeat(271)), send(' '), send('Hello', ' ')])
    expect((await refused).status).toBe(400);
  expect((await send('م'.repeat(270))).body.message).toBe('Saved');
  const admin = await server.signUp({ role: 'admin' });
  expect((await admin.get('/admin/feedback')).body).toMatchObject([
    {
      message: 'م'.repeat(270),
      section: 'Plans',
      sub_section: null,
      user: { email: member.user.email },
    },
  ]);
});

test('under maintenance every call but health answers 503', async ({ server, member }) => {
  server.env.MASAR_MAINTENANCE = '1';
  await server.restart();
  expect((await member.sync()).body).toEqual({
    statusCode: 503,
    code: 'maintenance',
    message: 'Under maintenance for 24 hours',
  });
  expect((await server.visitor.get('/health')).status).toBe(200);
});
