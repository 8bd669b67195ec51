import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { prepareDemo } from '#server/demo/accounts.ts';
import { restClient } from '#tests/support/rest-client.ts';
import { namesOf } from '#tests/support/sample-plan.ts';
import { PASSWORD, test } from '#tests/support/test-server.ts';

const refresh = (server, { refreshToken }) =>
  restClient(server.fetch, refreshToken).post('/auth/refresh');

test('login ignores the case and spaces of an address, and opens the profile', async ({
  server,
}) => {
  await server.addUser({ email: 'sara@example.test', name: 'سارة' });
  const sara = await server.logIn({ email: ' Sara@Example.TEST ' });
  expect(sara).toMatchObject({ subscriptionStatus: 'approved', isAdmin: false });
  const { body } = await sara.get('/user/me');
  expect(body).toMatchObject({ id: sara.id, name: 'سارة', email: 'sara@example.test' });
  expect(JSON.stringify([body, sara.user])).not.toContain('argon2');
});

test('a wrong password and an unknown address get the same answer, in the asked language', async ({
  server,
}) => {
  const { email } = await server.addUser();
  const wrong = await server.visitor.post('/auth/login', { email, password: 'no' });
  const unknown = await server.visitor.post('/auth/login', { email: 'x@y.test', password: 'no' });
  expect(wrong.body).toEqual({
    statusCode: 401,
    code: 'wrongPassword',
    message: 'The e-mail address or password is wrong.',
  });
  expect(unknown.body).toEqual(wrong.body);
  const arabic = await server.visitor.post(
    '/auth/login',
    { email, password: 'no' },
    { localization: 'ar' },
  );
  expect(arabic.body.message).toBe('البريد الإلكتروني أو كلمة المرور غير صحيحة.');
});

test('ten wrong passwords close an account for 15 minutes, and right ones never count', async ({
  server,
}) => {
  const { email } = await server.addUser();
  const login = (password) =>
    server.visitor.post('/auth/login', { email, password, deviceId: 'a' });
  for (let n = 0; n < 12; n += 1) expect((await login(PASSWORD)).status).toBe(200);
  for (let n = 0; n < 10; n += 1) expect((await login('guess')).status).toBe(401);
  const limited = await login(PASSWORD);
  expect([limited.status, limited.headers.get('retry-after')]).toEqual([429, '900']);
  server.now += 900_000;
  expect((await login(PASSWORD)).status).toBe(200);
});

test('an access token lapses, and its refresh token lasts 400 days from its last use', async ({
  server,
  member,
}) => {
  server.now += 16 * 60_000;
  expect((await member.get('/user/me')).status).toBe(401);
  for (const days of [399, 399]) {
    server.now += days * DAY_MS;
    const { body } = await refresh(server, member);
    expect((await restClient(server.fetch, body.accessToken).get('/user/me')).status).toBe(200);
  }
  server.now += 401 * DAY_MS;
  expect((await refresh(server, member)).status).toBe(401);
});

test('a token works only for its own purpose, and not once altered', async ({ server, member }) => {
  const me = async (token) => (await restClient(server.fetch, token).get('/user/me')).status;
  const { ticket } = (await member.post('/sync/ticket')).body;
  const [head, , signature] = member.accessToken.split('.');
  const forged = [head, member.refreshToken.split('.')[1], signature].join('.');
  for (const token of [member.refreshToken, ticket, forged, 'junk'])
    expect(await me(token)).toBe(401);
  expect((await refresh(server, { refreshToken: member.accessToken })).status).toBe(401);
});

test('logout ends both tokens at once', async ({ server, member }) => {
  expect((await member.post('/auth/logout')).status).toBe(200);
  expect((await member.get('/user/me')).status).toBe(401);
  expect((await refresh(server, member)).status).toBe(401);
});

test('rule 12: one device holds one slot, and a third must log the others out', async ({
  server,
}) => {
  const user = await server.addUser();
  await server.logIn(user, { deviceId: 'phone' });
  const phone = await server.logIn(user, { deviceId: 'phone' });
  await server.logIn(user, { deviceId: 'laptop' });
  const third = await server.visitor.post('/auth/login', { email: user.email, password: PASSWORD });
  expect(third.body).toMatchObject({
    statusCode: 409,
    message: 'Cannot log in from more than 2 devices',
  });
  const tablet = await server.logIn(user, { logoutAll: true });
  expect([(await tablet.get('/user/me')).status, (await phone.get('/user/me')).status]).toEqual([
    200, 401,
  ]);
});

test('simultaneous logins cannot pass the device limit', async ({ server }) => {
  const { email } = await server.addUser();
  const tries = Array.from({ length: 6 }, () =>
    server.visitor.post('/auth/login', { email, password: PASSWORD }),
  );
  const statuses = (await Promise.all(tries)).map(({ status }) => status);
  expect(statuses.sort()).toEqual([200, 200, 409, 409, 409, 409]);
});

test('without a subscription the profile opens and the portal does not', async ({ server }) => {
  for (const [subscriptionEndsAt, status] of [
    [null, 'none'],
    [server.now - 1, 'expired'],
  ]) {
    const user = await server.signUp({ subscriptionEndsAt });
    expect((await user.get('/user/me')).body.subscriptionStatus).toBe(status);
    expect((await user.get('/plan')).body).toMatchObject({
      statusCode: 403,
      cause: 'subscription',
    });
  }
});

test('demo accounts get their samples once, and sign in only under --demo', async ({ server }) => {
  await server.restart({ demo: true });
  await prepareDemo(server.services);
  server.now += DAY_MS;
  const { password, accounts } = await prepareDemo(server.services);
  const credentials = { email: 'member@masar.test', password };
  const member = await server.logIn(credentials, { password });
  expect(namesOf((await member.get('/plan')).body).sort()).toEqual([
    'A calmer working year',
    'افتتاح مخبز الحي',
    'الوارد',
    'خطتي لهذا العام',
  ]);

  await server.restart({ demo: false });
  expect((await member.get('/plan')).status).toBe(401);
  expect((await server.visitor.post('/auth/login', credentials)).status).toBe(401);
  expect((await server.visitor.post('/auth/autologin', { token: accounts[0].token })).status).toBe(
    400,
  );
});

test('a sign-in link works once, within an hour', async ({ server }) => {
  await server.restart({ demo: true });
  const [member, friend] = (await prepareDemo(server.services)).accounts;
  const use = ({ token }) => server.visitor.post('/auth/autologin', { token });
  expect((await use(member)).body.user.email).toBe('member@masar.test');
  expect((await use(member)).body.code).toBe('invalidToken');
  server.now += 61 * 60_000;
  expect((await use(friend)).body.code).toBe('invalidToken');
});
