import { expect } from 'vitest';
import { issueLinkToken } from '#server/auth/link-tokens.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { test } from '#tests/support/with-services.ts';

const NEW = 'NewPass22#';
const login = (server, email, password) =>
  server.visitor.post('/auth/login', { email, password, deviceId: 'a' });
const statusOf = async (user) => (await user.get('/user/me')).status;

async function resetToken(server, mailbox, email) {
  await server.visitor.post('/auth/forget', { email: email.toUpperCase() });
  return new URL((await mailbox.next(email)).link).searchParams.get('user');
}
const reset = (server, user, password = NEW) =>
  server.visitor.post('/auth/forget/reset', { user, password });

test('a reset link sets the password once, signs every device out, and lifts a lock-out', async ({
  server,
  mailbox,
  member,
}) => {
  const { email } = member.user;
  for (let n = 0; n < 10; n += 1) await login(server, email, 'guess');
  const [older, token] = [
    await resetToken(server, mailbox, email),
    await resetToken(server, mailbox, email),
  ];
  expect((await reset(server, token, 'weak')).status).toBe(400);
  expect((await reset(server, token)).body).toEqual({ message: 'success' });
  expect(await statusOf(member)).toBe(401);
  expect([
    (await login(server, email, PASSWORD)).status,
    (await login(server, email, NEW)).status,
  ]).toEqual([401, 200]);
  for (const used of [token, older])
    expect((await reset(server, used)).body.code).toBe('invalidToken');
  expect((await mailbox.next(email)).subject).toBe('Your password was changed');
});

test('a reset token fails once altered or an hour old, and is no other kind of token', async ({
  server,
  mailbox,
  member,
}) => {
  const token = await resetToken(server, mailbox, member.user.email);
  const autologin = await issueLinkToken(server.services, member.id, 'autologin');
  for (const bad of [`${token}x`, member.id, member.accessToken, autologin])
    expect((await reset(server, bad)).status).toBe(400);
  for (const path of ['/auth/autologin', '/auth/verify'])
    expect((await server.visitor.post(path, { token })).status).toBe(400);
  server.now += 3_600_000;
  expect((await reset(server, token)).body.code).toBe('invalidToken');
});

test('forget answers the same for any address, five times an hour', async ({ server, member }) => {
  for (const email of [member.user.email, 'nobody@example.test']) {
    const answers = [];
    for (let n = 0; n < 6; n += 1)
      answers.push((await server.visitor.post('/auth/forget', { email })).body.message);
    expect(answers).toEqual([...Array(5).fill('success'), 'Too many tries. Try again in 60 min.']);
  }
});

test('a new password needs the old one, and keeps only this device signed in', async ({
  server,
  member,
}) => {
  const laptop = await server.logIn(member.user);
  const change = (oldPassword) =>
    member.put('/user/me/password', { oldPassword, newPassword: NEW });
  expect((await change('wrong')).body).toMatchObject({
    statusCode: 400,
    message: 'The current password is wrong.',
  });
  expect(await statusOf(laptop)).toBe(200);
  expect((await change(PASSWORD)).status).toBe(200);
  expect([await statusOf(member), await statusOf(laptop)]).toEqual([200, 401]);
  expect((await login(server, member.user.email, NEW)).status).toBe(200);
});

test('a signed-in device cannot guess the password through the profile', async ({ member }) => {
  const save = (password) => member.put('/user/me', { name: 'Thief', password });
  for (let n = 0; n < 10; n += 1) expect((await save('guess')).status).toBe(400);
  expect((await save(PASSWORD)).status).toBe(429);
  expect((await member.get('/user/me')).body.name).toBe('User 1');
});

test('the profile takes details, and no role or subscription', async ({ guest }) => {
  const details = { name: 'سارة', phone: '+201012345678', countryId: 818, password: PASSWORD };
  const { body } = await guest.put('/user/me', {
    ...details,
    role: 'admin',
    isAdmin: true,
    subscriptionEndsAt: 9e12,
  });
  expect(body).toMatchObject({
    token: expect.any(String),
    user: {
      name: 'سارة',
      dialCode: '20',
      country: { name: 'Egypt' },
      isAdmin: false,
      subscriptionStatus: 'none',
    },
  });
});

test('a new address takes effect once verified, signs nobody in, and is told to the old one', async ({
  server,
  mailbox,
  member,
  guest,
}) => {
  const [old, email] = [member.user.email, 'new@example.test'];
  const save = (address) => member.put('/user/me', { email: address, password: PASSWORD });
  expect((await save(guest.user.email)).status).toBe(409);
  const oldLink = await resetToken(server, mailbox, old);
  expect((await save(email)).body.user).toMatchObject({ email: old, pendingEmail: email });
  expect((await login(server, email, PASSWORD)).status).toBe(401);

  const token = new URL((await mailbox.next(email)).link).searchParams.get('token');
  expect((await server.visitor.post('/auth/verify', { token })).body).toEqual({
    id: member.id,
    email,
  });
  expect((await member.get('/user/me')).body).toMatchObject({ email, pendingEmail: null });
  expect([
    (await login(server, old, PASSWORD)).status,
    (await login(server, email, PASSWORD)).status,
  ]).toEqual([401, 200]);
  expect((await mailbox.next(old)).text).toContain(email);
  expect((await reset(server, oldLink)).status).toBe(400);
});

test('a change of address that was given up cannot be verified', async ({
  server,
  mailbox,
  member,
}) => {
  const email = 'typo@example.test';
  await member.put('/user/me', { email, password: PASSWORD });
  const { code } = await mailbox.next(email);
  await member.delete('/user/me/pending-email');
  expect((await server.visitor.post('/auth/verify', { email, code })).status).toBe(400);
});

test('the device limit lists the devices, and one can be signed out to make room', async ({
  server,
  guest,
}) => {
  const user = await server.addUser();
  const phone = await server.logIn(user);
  server.now += 1000;
  const laptop = await server.logIn(user);
  const token = await issueLinkToken(server.services, user.id, 'autologin');
  const { body } = await server.visitor.post('/auth/autologin', { token });
  expect(body.devices.map(({ lastUsedAt }) => lastUsedAt)).toEqual([
    '2027-03-10T12:00:01.000Z',
    '2027-03-10T12:00:00.000Z',
  ]);
  const [{ id: foreign }] = (await guest.get('/user/me/devices')).body;
  expect(
    (await server.visitor.post('/auth/autologin', { token, logoutDevice: foreign })).status,
  ).toBe(409);
  expect(
    (await server.visitor.post('/auth/autologin', { token, logoutDevice: body.devices[1].id }))
      .status,
  ).toBe(200);
  expect([await statusOf(phone), await statusOf(laptop), await statusOf(guest)]).toEqual([
    401, 200, 200,
  ]);
});

test('a device that its owner signs out is refused at its next call', async ({
  server,
  member,
  guest,
}) => {
  const laptop = await server.logIn(member.user);
  const { id } = (await member.get('/user/me/devices')).body.find(({ current }) => !current);
  expect((await guest.delete(`/user/me/devices/${id}`)).status).toBe(404);
  expect(await statusOf(laptop)).toBe(200);
  await member.delete(`/user/me/devices/${id}`);
  expect([await statusOf(member), await statusOf(laptop)]).toEqual([200, 401]);
});
