import { expect } from 'vitest';
import { pdf, upload } from '#tests/support/sample-files.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { test } from '#tests/support/with-services.ts';

const money = (currency, paid, refunded, net) => ({ currency, paid, refunded, net });

test('the overview of a year equals the figures worked out by hand', async ({
  server,
  stripe,
  admin,
}) => {
  const people = { admin: admin.user };
  /** Moves the clock, and signs someone in. */
  async function on(time, name) {
    server.now = Date.parse(time);
    people[name] ??= await server.addUser({ name, subscriptionEndsAt: null });
    return server.logIn(people[name], { deviceId: 'one' });
  }
  const order = (user, more) =>
    user.post('/subscription/order', { quotationId: '1', paymentMethod: 'card', ...more });
  async function buy(user, more = {}) {
    await order(user, more);
    await stripe.report(stripe.pay(stripe.sessions.at(-1)));
    return stripe.sessions.at(-1);
  }
  const made = async (path, body) => (await admin.post(path, body)).body;
  const riyals = await made('/admin/quotations', { duration: 1, price: 550.5, currency: 'SAR' });
  const dinars = await made('/admin/quotations', { duration: 1, price: 45.25, currency: 'KWD' });
  const discount = await made('/admin/codes', { percent: 20 });
  const gift = await made('/admin/codes', { days: 30 });
  await admin.put('/admin/settings', { trialDays: 14 });

  // Before the twelve months.
  await buy(await on('2026-02-20', 'Amal'));
  await buy(await on('2026-03-05', 'Badr'));
  await buy(await on('2026-04-10', 'Carim'));

  await buy(await on('2027-01-05', 'Dina'));
  const returned = await buy(await on('2027-01-31T23:59:59.999Z', 'Eman'));
  server.now += 1;
  const part = stripe.reverse(returned, 'charge.refunded', {
    refunded: false,
    amount_refunded: 4500,
  });
  await Promise.all([stripe.send(part), stripe.send(part)]);
  await buy(await on('2027-02-15', 'Amal'));
  await (await on('2027-05-01', 'Fadi')).post('/subscription/trial');
  await (await on('2027-05-02', 'Ghada')).post('/subscription/trial');
  const fadi = await on('2027-05-10', 'Fadi');
  await fadi.post('/subscription/redeem', discount);
  await buy(fadi);
  const { id } = (
    await order(await on('2027-05-30', 'Badr'), {
      quotationId: riyals.id,
      paymentMethod: 'purchase',
    })
  ).body;
  await (await on('2027-06-01', 'admin')).put(`/admin/orders/${id}/approve`);
  server.now = Date.parse('2027-07-07');
  await stripe.send(stripe.reverse(returned));
  await stripe.send(part);
  await (await on('2027-08-01', 'Hana')).post('/subscription/redeem', gift);
  await buy(await on('2027-09-09', 'Iman'), { quotationId: dinars.id });
  await (await on('2027-10-10', 'Iman')).call('DELETE', '/user/me', { password: PASSWORD });
  await order(await on('2027-11-01', 'Jamal'));
  for (const lastDay of ['2028-01-10', '2028-01-15']) {
    await (
      await on('2027-11-02', 'admin')
    ).put(`/admin/customers/${people.Jamal.id}/subscription`, { lastDay });
  }
  const karim = await on('2027-12-15', 'Karim');
  await karim.post('/subscription/trial');
  await order(karim, { paymentMethod: 'purchase' });
  await karim.post('/feedback/send', { section: 'Plans', message: 'Thanks' });
  const lina = await on('2027-12-16', 'Lina');
  await buy(lina, {
    quotationId: '2',
    nationalityProofUrl: (await upload(server, lina, pdf)).body.url,
  });

  const desk = await on('2027-12-20', 'admin');
  const { months, ending, ...totals } = (await desk.get('/admin/overview')).body;
  expect(totals).toEqual({
    // Amal, Badr, Dina, Fadi, Jamal and Lina.
    active: 6,
    onTrial: 1,
    revenue: [
      money('KWD', 45.25, 0, 45.25),
      money('SAR', 550.5, 0, 550.5),
      money('USD', 796, 145, 651),
    ],
    // Jamal's unpaid card order waits for nobody.
    waiting: { orders: 1, proofs: 1, feedback: 1 },
  });
  expect(
    months.map((each) => [
      each.month,
      each.trials,
      each.new,
      each.renewed,
      each.lapsed,
      ...each.revenue,
    ]),
  ).toEqual([
    ['2027-01', 0, 2, 0, 0, money('USD', 290, 0, 290)],
    ['2027-02', 0, 0, 1, 0, money('USD', 145, 45, 100)],
    ['2027-03', 0, 0, 0, 1],
    ['2027-04', 0, 0, 0, 1],
    ['2027-05', 2, 1, 0, 0, money('USD', 116, 0, 116)],
    ['2027-06', 0, 0, 1, 0, money('SAR', 550.5, 0, 550.5)],
    ['2027-07', 0, 0, 0, 1, money('USD', 0, 100, -100)],
    ['2027-08', 0, 1, 0, 1],
    ['2027-09', 0, 1, 0, 0, money('KWD', 45.25, 0, 45.25)],
    ['2027-10', 0, 0, 0, 1],
    ['2027-11', 0, 1, 0, 0],
    ['2027-12', 1, 1, 0, 0, money('USD', 245, 0, 245)],
  ]);
  expect(ending).toMatchObject({
    count: 2,
    soonest: [
      { name: 'Dina', endDate: '2028-01-05T00:00:00.000Z' },
      { name: 'Jamal', endDate: '2028-01-15T23:59:59.999Z' },
    ],
  });
  const listed = async (filter) =>
    (await desk.get(`/admin/customers?subscription=${filter}`)).body.map(({ name }) => name);
  expect([await listed('ending'), await listed('trial'), (await listed('active')).length]).toEqual([
    ['Jamal', 'Dina'],
    ['Karim'],
    6,
  ]);
});
