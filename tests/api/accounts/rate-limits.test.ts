import { expect } from 'vitest';
import { PASSWORD, test } from '#tests/support/test-server.ts';

const from = (address) => ({ 'x-forwarded-for': address });

async function behindProxies(server, count) {
  server.env.MASAR_PROXIES = count;
  await server.restart();
}

test.for(['0', '1'])(
  'with MASAR_PROXIES=%s, 60 people’s typos from one address refuse no right password',
  async (proxies, { server }) => {
    await behindProxies(server, proxies);
    const logIn = async ({ email }, password, address = '198.51.100.1') =>
      (await server.visitor.post('/auth/login', { email, password }, from(address))).status;
    for (let n = 0; n < 60; n += 1) {
      const user = await server.addUser();
      expect([await logIn(user, 'typo'), await logIn(user, 'typo')]).toEqual([401, 401]);
    }
    const sara = await server.addUser();
    expect(await logIn(sara, PASSWORD)).toBe(200);
    for (let n = 0; n < 10; n += 1) expect(await logIn(sara, 'guess', `192.0.2.${n}`)).toBe(401);
    expect(await logIn(sara, PASSWORD, '192.0.2.99')).toBe(429);
  },
);

test('by default, other people’s mails and wrong codes refuse nobody’s', async ({ server }) => {
  const statuses = new Set();
  for (let n = 0; n < 110; n += 1) {
    const body = { email: `${n}@example.test`, code: '000000' };
    for (const path of ['/auth/forget', '/auth/verify/resend', '/auth/verify'])
      statuses.add(`${path} ${(await server.visitor.post(path, body)).status}`);
  }
  expect([...statuses]).toEqual([
    '/auth/forget 200',
    '/auth/verify/resend 200',
    '/auth/verify 400',
  ]);
});

test('by default, the whole site’s verification mails are bounded', async ({ server }) => {
  const ask = async (email) => (await server.visitor.post('/auth/verify/resend', { email })).status;
  await ask('a@example.test');
  await server.services.db.updateTable('rateLimits').set({ points: 2999 }).execute();
  expect([await ask('b@example.test'), await ask('c@example.test')]).toEqual([200, 429]);
});

test('behind a declared proxy an address is limited, and refused tries cost it nothing', async ({
  server,
}) => {
  await behindProxies(server, '1');
  const ask = async (name, forwarded) =>
    (await server.visitor.post('/auth/forget', { email: `${name}@x.test` }, from(forwarded)))
      .status;
  for (let n = 0; n < 10; n += 1) expect(await ask('one', '198.51.100.1')).toBe(n < 5 ? 200 : 429);
  for (let n = 5; n < 300; n += 1) expect(await ask(n, `10.0.0.${n}, 198.51.100.1`)).toBe(200);
  expect([await ask('a', '10.0.0.1, 198.51.100.1'), await ask('a', '198.51.100.2')]).toEqual([
    429, 200,
  ]);
});
