import { expect, onTestFinished } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { restClient } from '#tests/support/rest-client.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { test } from '#tests/support/with-services.ts';

const me = async (user) => (await user.get('/user/me')).body;
const endOf = async (user) => (await me(user)).subscription?.endDate.slice(0, 10);
const make = async (admin, terms) => (await admin.post('/admin/codes', terms)).body;
const redeem = (user, code) => user.post('/subscription/redeem', { code });
const order = (user, more = {}) =>
  user.post('/subscription/order', { quotationId: '1', paymentMethod: 'card', ...more });

test('a code’s days start now or follow her end, however it is typed', async ({
  server,
  guest,
  admin,
}) => {
  const { code } = await make(admin, { days: 30, uses: 2 });
  expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  const typed = ` \u200f${code
    .toLowerCase()
    .replaceAll('-', ' ')
    .replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit])}\n`;
  expect((await redeem(guest, typed)).body).toEqual({
    days: 30,
    percent: null,
    endDate: '2027-04-09T12:00:00.000Z',
  });
  expect((await guest.get('/plan')).status).toBe(200);
  const member = await server.signUp({ subscriptionEndsAt: Date.parse('2027-12-01') });
  await redeem(member, code);
  expect(await endOf(member)).toBe('2027-12-31');
});

test('a used, expired, revoked or unknown code says which, and gives nothing', async ({
  server,
  guest,
  member,
  admin,
}) => {
  const [once, twice, dated, revoked] = [
    await make(admin, { days: 1 }),
    await make(admin, { days: 1, uses: 2 }),
    await make(admin, { days: 1, uses: 5, until: '2027-03-10' }),
    await make(admin, { days: 1 }),
  ].map(({ code }) => code);
  await admin.delete(`/admin/codes/${revoked.toLowerCase()}`);
  await redeem(guest, twice);
  await redeem(member, once);
  // A deleted account's use still counts.
  await member.call('DELETE', '/user/me', { password: PASSWORD });
  server.now = Date.parse('2027-03-10T23:59:59.999Z');
  expect((await redeem(await server.signUp(), dated)).status).toBe(200);
  server.now += 1;
  const again = await server.logIn(guest.user);
  const replies = [];
  for (const code of [once, twice, dated, revoked, 'NO-SUCH', '%']) {
    const { status, body } = await redeem(again, code);
    replies.push(`${status} ${body.code}: ${body.message}`);
  }
  expect(replies).toEqual([
    '409 codeUsed: This code has already been used.',
    '409 codeUsed: You have already used this code.',
    '410 codeExpired: This code has expired. Its last day was 10-03-2027.',
    '410 codeRevoked: This code was cancelled.',
    ...Array(2).fill('404 noSuchCode: There is no such code. Check it, and try again.'),
  ]);
  expect(await endOf(again)).toBe('2027-03-11');
});

test.for([{ days: 30 }, { percent: 30 }])(
  'three uses of %o go to three of eight who race on two servers',
  async (gift, { server, admin }) => {
    const other = await server.another();
    onTestFinished(other.services.close);
    const { code } = await make(admin, { ...gift, uses: 3 });
    const users = [];
    while (users.length < 8) users.push(await server.signUp({ subscriptionEndsAt: null }));
    // Two connections to SQLite in one process would wait for each other on its one thread.
    const second = server.env.DATABASE_URL ? other.fetch : server.fetch;
    await Promise.all(
      users.flatMap((user) => [
        redeem(user, code),
        redeem(restClient(second, user.accessToken), code),
      ]),
    );
    const profiles = await Promise.all(users.map(me));
    const gains = profiles.flatMap(
      ({ subscription, discount }) => subscription?.endDate ?? discount?.percent ?? [],
    );
    expect(gains).toEqual(Array(3).fill(gift.percent ?? '2027-04-09T12:00:00.000Z'));
    expect((await admin.get('/admin/codes')).body).toMatchObject([{ used: 3, status: 'used' }]);
  },
);

test('ten wrong codes stop an account for an hour, and right ones do not count', async ({
  server,
  guest,
  admin,
}) => {
  const { codes } = await make(admin, { days: 1, count: 12 });
  for (const code of codes.slice(1)) expect((await redeem(guest, code)).status).toBe(200);
  for (let n = 0; n < 10; n += 1) expect((await redeem(guest, `GUESS${n}`)).status).toBe(404);
  expect((await redeem(guest, codes[0])).status).toBe(429);
  server.now += 3_600_000;
  expect((await redeem(await server.logIn(guest.user), codes[0])).status).toBe(200);
});

test('a batch is listed, searched and revoked, and bad terms make nothing', async ({
  guest,
  admin,
}) => {
  const { batchId, codes } = await make(admin, { days: 365, count: 300, note: 'Shop' });
  expect(new Set(codes).size).toBe(300);
  await redeem(guest, codes[7]);
  expect((await admin.get('/admin/code-batches')).body).toMatchObject([
    { id: batchId, count: 300, used: 1, open: 299, note: 'Shop', only: null },
  ]);
  expect(
    (await admin.get(`/admin/codes?search=${codes[7].slice(2).toLowerCase()}`)).body,
  ).toMatchObject([{ code: codes[7], status: 'used' }]);
  expect((await admin.delete(`/admin/code-batches/${batchId}`)).body.affected).toBe(300);
  expect([(await redeem(guest, codes[8])).body.code, await endOf(guest)]).toEqual([
    'codeRevoked',
    '2028-03-09',
  ]);

  expect((await make(admin, { percent: 20, code: 'spring-20' })).code).toBe('SPRING-20');
  expect((await make(admin, { days: 5, code: 'Spring20' })).code).toBe('codeTaken');
  for (const terms of [
    {},
    { days: 1, percent: 1 },
    { percent: 100 },
    { days: 1.5 },
    { days: 1, uses: 0 },
    { days: 1, until: '2027-03-09' },
    { days: 1, code: 'A-B-C-D' },
    { days: 1, code: 'SUMMER', count: 2 },
  ]) {
    expect((await admin.post('/admin/codes', terms)).status, JSON.stringify(terms)).toBe(400);
  }
  expect((await admin.get('/admin/code-batches')).body).toHaveLength(2);
  expect(
    (await admin.get('/admin/log')).body.map(({ action, codes }) => [action, codes.count]),
  ).toEqual([
    ['code.add', 1],
    ['code.revoke', 300],
    ['code.add', 300],
  ]);
});

test('a discount reaches Stripe and the receipt, outlasts a withdrawn order, and ends with a paid one', async ({
  stripe,
  mailbox,
  guest,
  admin,
}) => {
  const { code } = await make(admin, { percent: 15 });
  await redeem(guest, code);
  expect(await me(guest)).toMatchObject({ discount: { code, percent: 15 }, subscription: null });
  const shown = { duration: 1, price: 123.25, currency: 'USD' };
  await guest.delete(`/subscription/order/${(await order(guest, { shown })).body.id}`);
  const { body } = await order(guest, { shown });
  expect(body).toMatchObject({ price: 123.25, discount: { percent: 15, fullPrice: 145 } });
  expect(stripe.sessions[1].request).toMatchObject({
    'line_items[0][price_data][unit_amount]': '12325',
    'line_items[0][price_data][product_data][name]': 'Masar subscription, 1 year (15% off)',
  });
  await stripe.report(stripe.pay(stripe.sessions[1]));
  expect((await mailbox.next(guest.user.email)).text).toContain(
    [
      'Subscription: Masar subscription, 1 year',
      'Full price: $145 USD',
      'Discount: 15%',
      'Amount paid: $123.25 USD',
      'Payment method: Card',
      'Paid on: 10-03-2027',
      `Order number: ${body.id}`,
    ].join('\n'),
  );
  expect((await redeem(guest, code)).body.code).toBe('codeUsed');
  expect((await order(guest, { shown })).body.code).toBe('priceChanged');
  expect((await order(guest)).body).toMatchObject({ price: 145, discount: null });
});

test('the largest discount comes first, and one that has expired or is revoked counts no more', async ({
  server,
  guest,
  admin,
}) => {
  const small = await make(admin, { percent: 10, until: '2027-03-11' });
  const large = await make(admin, { percent: 50 });
  for (const { code } of [large, small]) await redeem(guest, code);
  expect((await order(guest)).body.price).toBe(72.5);
  await admin.delete(`/admin/codes/${large.code}`);
  expect((await me(guest)).pendingOrder.price).toBe(72.5);
  expect((await order(guest)).body.price).toBe(130.5);
  server.now += 2 * DAY_MS;
  const later = await server.logIn(guest.user);
  expect((await order(later)).body.price).toBe(145);
  expect((await redeem(later, small.code)).body.code).toBe('codeExpired');
});

test('a discounted price is rounded down to what a card can be charged', async ({
  stripe,
  guest,
  admin,
}) => {
  await redeem(guest, (await make(admin, { percent: 33 })).code);
  for (const [currency, price, left, charged] of [
    ['USD', 99.99, 66.99, 6699],
    ['KWD', 45.25, 30.31, 30_310],
    ['JPY', 999, 669, 669],
    ['ISK', 999, 669, 66_900],
    ['MGA', 999, 669, 669],
  ]) {
    await admin.put('/admin/quotations/1', { duration: 1, price, currency });
    expect([(await order(guest)).body.price, stripe.sessions.at(-1).amount_total]).toEqual([
      left,
      charged,
    ]);
  }
});

test('a refund leaves the days of a code that she used since', async ({
  server,
  stripe,
  guest,
  admin,
}) => {
  const { code } = await make(admin, { days: 100 });
  await order(guest);
  await stripe.report(stripe.pay(stripe.sessions[0]));
  server.now = Date.parse('2027-09-01');
  const later = await server.logIn(guest.user);
  await redeem(later, code);
  await stripe.send(stripe.reverse(stripe.sessions[0]));
  expect(await endOf(later)).toBe('2027-12-10');
});
