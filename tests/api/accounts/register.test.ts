import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { restClient } from '#tests/support/rest-client.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { test } from '#tests/support/with-services.ts';

const email = 'sara@example.test';
const sara = { name: 'Sara', email, phone: '+966501234567', countryId: 682, password: PASSWORD };
const register = (server, changes = {}, headers?) =>
  server.visitor.post('/auth/register', { ...sara, ...changes }, headers);
const verify = (server, body) => server.visitor.post('/auth/verify', body);
const queryOf = ({ link }) => Object.fromEntries(new URL(link).searchParams);

test('every country has a name in each language, a region and a dialling code', async ({
  server,
}) => {
  const en = (await server.visitor.get('/country')).body;
  const ar = (await server.visitor.get('/country', { localization: 'ar' })).body;
  expect([en.length, new Set(en.map(({ id }) => id)).size]).toEqual([245, 245]);
  expect(en.find(({ id }) => id === 818)).toEqual({
    id: 818,
    name: 'Egypt',
    region: 'Africa',
    code: 'EG',
    dialCode: '20',
  });
  expect(ar.find(({ id }) => id === 818).name).toBe('مصر');
  expect(
    ar.filter(({ name, dialCode }) => !/[\u0621-\u064a]/.test(name) || !/^\d{1,3}$/.test(dialCode)),
  ).toEqual([]);
});

test('a link verifies once and signs in, and the body sets no role, status or end', async ({
  server,
  mailbox,
}) => {
  const wishes = {
    role: 'admin',
    isAdmin: true,
    subscriptionStatus: 'approved',
    subscriptionEndsAt: 9e12,
    demo: 1,
  };
  const reply = await register(
    server,
    { ...wishes, email: ' Sara@Example.TEST\u200f ' },
    { host: 'evil.test' },
  );
  expect(reply.status).toBe(201);
  expect((await server.visitor.post('/auth/login', sara)).body.code).toBe('notVerified');
  expect((await server.visitor.post('/auth/login', { email, password: 'no' })).status).toBe(401);

  const mail = await mailbox.next(email);
  expect(mail.link).toMatch(/^https:\/\/masar\.test\/verify\?token=/);
  const { body } = await verify(server, { ...queryOf(mail), ...wishes });
  expect(body).toMatchObject({
    subscriptionStatus: 'none',
    isAdmin: false,
    refreshToken: expect.any(String),
  });
  expect((await restClient(server.fetch, body.accessToken).get('/user/me')).body).toMatchObject({
    email,
    phone: '+966501234567',
    country: { id: 682, name: 'Saudi Arabia', region: 'Asia' },
    role: { name: 'Member' },
    subscription: null,
  });
  expect((await verify(server, queryOf(mail))).body.code).toBe('invalidToken');
  expect((await verify(server, { email, code: mail.code })).status).toBe(400);
  expect((await register(server, { email: 'SARA@example.test' })).body.code).toBe('emailTaken');
});

test('altered, replaced and expired links and codes fail; a new code works in any digits', async ({
  server,
  mailbox,
}) => {
  await register(server);
  const first = await mailbox.next(email);
  const { token } = queryOf(first);
  for (const body of [
    { token: `${token.slice(1)}x` },
    {},
    { email },
    { email: 'x@y.test', code: first.code },
  ]) {
    expect((await verify(server, body)).body.code).toBe('invalidToken');
  }
  server.now += DAY_MS;
  for (const body of [{ token }, { email, code: first.code }])
    expect((await verify(server, body)).status).toBe(400);

  await server.visitor.post('/auth/verify/resend', { email });
  const second = await mailbox.next(email);
  await server.visitor.post('/auth/verify/resend', { email });
  const { code } = await mailbox.next(email);
  expect((await verify(server, queryOf(second))).status).toBe(400);
  const typed = [...code].map((digit) => '٠١٢٣٤٥٦٧٨٩'[digit]).join(' ');
  expect((await verify(server, { email: 'SARA@example.test', code: typed })).status).toBe(200);
});

test('registering again replaces the first try, whose link then opens nothing', async ({
  server,
  mailbox,
}) => {
  await register(server, { password: 'Firsttry1!' });
  const first = await mailbox.next(email);
  await register(server, { password: 'Second2try!' });
  expect((await verify(server, queryOf(first))).status).toBe(400);
  await verify(server, queryOf(await mailbox.next(email)));
  expect((await server.visitor.post('/auth/login', { email, password: 'Firsttry1!' })).status).toBe(
    401,
  );
  expect(
    (await server.visitor.post('/auth/login', { email, password: 'Second2try!' })).status,
  ).toBe(200);
});

test('ten wrong codes close the code for an hour, even across a resend, and not the link', async ({
  server,
  mailbox,
}) => {
  await register(server);
  const { code } = await mailbox.next(email);
  const wrong = code === '000000' ? '000001' : '000000';
  for (let n = 0; n < 10; n += 1)
    expect((await verify(server, { email, code: wrong })).status).toBe(400);
  await server.visitor.post('/auth/verify/resend', { email });
  const mail = await mailbox.next(email);
  const limited = await verify(server, { email, code: mail.code });
  expect([limited.status, limited.headers.get('retry-after')]).toEqual([429, '3600']);
  expect((await verify(server, queryOf(mail))).status).toBe(200);
});

test('one address gets five verification mails an hour, and a resend tells nothing', async ({
  server,
  mailbox,
  member,
}) => {
  await register(server);
  const resend = (address) => server.visitor.post('/auth/verify/resend', { email: address });
  const statuses = [];
  for (let n = 0; n < 5; n += 1) {
    await server.services.mailer.deliver();
    statuses.push((await resend(email)).status);
  }
  expect(statuses).toEqual([200, 200, 200, 200, 429]);
  for (const address of ['nobody@example.test', member.user.email])
    expect((await resend(address)).body).toEqual({ message: 'success' });
  await server.services.mailer.deliver();
  expect(mailbox.mails.flatMap(({ recipients }) => recipients)).toEqual(Array(5).fill(email));
});

test('two uses of one link at once make one account', async ({ server, mailbox }) => {
  await register(server);
  const query = queryOf(await mailbox.next(email));
  const replies = await Promise.all([1, 2, 3].map(() => verify(server, query)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
});

test('a phone number is taken as people type it', async ({ server, member }) => {
  for (const [phone, countryId, stored] of [
    ['+966 050 123 4567', 682, '+966501234567'],
    ['٠٥٠١٢٣٤٥٦٧', 682, '+966501234567'],
    ['\u202a+20 (010) 1234-5678\u202c', 682, '+201012345678'],
    ['00۹۷۱۵۰۱۲۳۴۵۶۷', 818, '+971501234567'],
    ['+965 050012345', 414, '+96550012345'],
    ['+39 06 6988 4857', 380, '+390669884857'],
  ]) {
    const { body } = await member.put('/user/me', { phone, countryId, password: PASSWORD });
    expect(body.user?.phone, phone).toBe(stored);
  }
  for (const phone of ['+966123456789012', '+96612', 'call me', '+999123456789']) {
    expect((await register(server, { phone })).body.message, phone).toEqual([
      'A phone number is a country code and 4 to 11 digits.',
    ]);
  }
});

test('a bad field is named, and the password is never repeated', async ({ server }) => {
  for (const [changes, words] of [
    [{ password: 'Ab1!xyz' }, 'at least 8'],
    [{ password: 'abcdefg1!' }, 'a capital letter'],
    [{ password: 'ABCDEFG1!' }, 'a small letter'],
    [{ password: 'Abcdefgh!' }, 'a digit'],
    [{ password: 'Abcdefg12' }, 'one of'],
    [{ password: 'Abcdef1! x' }, 'no other characters'],
    [{ email: 'sara@example' }, 'email must be an e-mail address'],
    [{ email: 'a@x.test,b@y.test' }, 'email must be an e-mail address'],
    [{ email: 'a@x.test\r\nBcc: b' }, 'email must be an e-mail address'],
    [{ name: '  ' }, 'name must not be empty'],
    [{ countryId: 1 }, 'countryId'],
  ]) {
    const { status, body } = await register(server, changes);
    expect([status, body.message.join()], JSON.stringify(changes)).toEqual([
      400,
      expect.stringContaining(words),
    ]);
    expect(JSON.stringify(body)).not.toContain(changes.password ?? PASSWORD);
  }
});

test('a stranger who registers her address does not set her password', async ({
  server,
  mailbox,
}) => {
  await register(server, { deviceId: 'hers' });
  await mailbox.next(email);
  server.now += 1000;
  await register(server, { deviceId: 'his', password: 'Stranger1!' });
  const his = await mailbox.next(email);
  server.now += 1000;
  await server.visitor.post('/auth/verify/resend', { email, deviceId: 'hers' });
  const { code } = await mailbox.next(email);
  expect((await verify(server, { email, code, deviceId: 'hers' })).status).toBe(200);
  expect((await verify(server, queryOf(his))).status).toBe(400);
  expect((await server.visitor.post('/auth/login', { email, password: 'Stranger1!' })).status).toBe(
    401,
  );
  expect((await server.visitor.post('/auth/login', sara)).status).toBe(200);
});
