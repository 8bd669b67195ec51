import { Readable } from 'node:stream';
import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { examine } from '#server/doctor/examine.ts';
import { findPayments, findReversals } from '#server/features/billing/reconcile.ts';
import { pdf, upload } from '#tests/support/sample-files.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { test } from '#tests/support/with-services.ts';

const me = async (user) => (await user.get('/user/me')).body;
const endOf = async (user) => (await me(user)).subscription?.endDate.slice(0, 10);
const order = (user, more = {}) =>
  user.post('/subscription/order', { quotationId: '1', paymentMethod: 'card', ...more });
const books = async (admin, status) => (await admin.get(`/admin/orders?status=${status}`)).body;

/** Orders by card and pays, with no webhook. */
async function buy(stripe, user, more = {}) {
  const { id } = (await order(user, more)).body;
  return { id, session: stripe.pay(stripe.sessions.at(-1)) };
}

async function withProof(server, user) {
  return { quotationId: '2', nationalityProofUrl: (await upload(server, user, pdf)).body.url };
}

test('an order on terms that have changed since she saw them is refused', async ({
  stripe,
  guest,
  admin,
}) => {
  const shown = { duration: 1, price: 145, currency: 'USD' };
  for (const change of [{ duration: 2 }, { currency: 'SAR' }, { price: 299.5 }]) {
    await admin.put('/admin/quotations/1', { ...shown, ...change });
    expect((await order(guest, { shown })).body.code).toBe('priceChanged');
  }
  expect((await order(guest, { shown })).body.message).toContain('now costs $299.50');
  expect([stripe.sessions, (await me(guest)).pendingOrder]).toEqual([[], null]);
  await order(guest, { shown: { ...shown, price: 299.5 } });
  expect(stripe.sessions[0].amount_total).toBe(29_950);
});

test('each currency keeps its own decimals, and is charged in Stripe’s unit', async ({
  server,
  stripe,
  guest,
  admin,
}) => {
  for (const [currency, price, stored, charged] of [
    ['KWD', 45.25, 45_250, 45_250],
    ['JPY', 21_000, 21_000, 21_000],
    ['ISK', 19_900, 19_900, 1_990_000],
    ['UGX', 500_000, 500_000, 50_000_000],
    ['MGA', 650_000, 65_000_000, 650_000],
    ['HUF', 52_000.5, 5_200_050, 5_200_050],
    ['LBP', 26_000_000, 2_600_000_000, 2_600_000_000],
  ]) {
    await admin.put('/admin/quotations/1', { duration: 1, price, currency });
    const { id, session } = await buy(stripe, guest);
    await stripe.report(session);
    const rows = await server.services.db.selectFrom('orders').selectAll().execute();
    expect(rows.find((row) => row.id === id)).toMatchObject({ amount: stored, status: 'approved' });
    expect([session.currency, session.amount_total]).toEqual([currency.toLowerCase(), charged]);
  }
  // Stripe would have these rounded, so they are for the other methods alone.
  for (const [currency, price] of [
    ['BHD', 54.125],
    ['MGA', 100.2],
  ]) {
    await admin.put('/admin/quotations/1', { duration: 1, price, currency });
    expect((await order(guest)).body.code).toBe('noCardPayment');
    expect((await order(guest, { paymentMethod: 'purchase' })).body).toMatchObject({
      price,
      currency,
    });
  }
});

test('with no webhook, whatever is done to a paid order approves it', async ({
  server,
  stripe,
  admin,
}) => {
  const replies = [];
  for (const act of [
    (user) => user.post('/subscription/order/confirm'),
    (user) => user.post('/subscription/order/repurchase'),
    (user) => order(user),
    (user, id) => user.delete(`/subscription/order/${id}`),
    (_, id) => admin.put(`/admin/orders/${id}/approve`),
    (_, id) => admin.put(`/admin/orders/${id}/reject`, { reason: 'Unpaid' }),
  ]) {
    const user = await server.signUp({ subscriptionEndsAt: null });
    const { id, session } = await buy(stripe, user);
    replies.push((await act(user, id)).status);
    expect(await endOf(user)).toBe('2028-03-10');
    await stripe.report(session);
    expect(await endOf(user)).toBe('2028-03-10');
  }
  expect(replies).toEqual([200, 200, 409, 409, 200, 409]);
});

test('the success page’s call says “paid” only of an order that has just been', async ({
  server,
  stripe,
  guest,
}) => {
  const isPaid = async (user) => (await user.post('/subscription/order/confirm')).body.paid;
  expect(await isPaid(guest)).toBe(false);
  await order(guest);
  expect(await isPaid(guest)).toBe(false);
  stripe.pay(stripe.sessions[0]);
  expect(await isPaid(guest)).toBe(true);
  server.now += 2 * DAY_MS;
  expect(await isPaid(await server.logIn(guest.user))).toBe(false);
});

test('the server finds a payment that nobody reported, and until then the doctor does', async ({
  server,
  stripe,
  guest,
  member,
}) => {
  const stuck = async () =>
    (await Readable.from(examine(server.env)).toArray()).filter(({ text }) =>
      text.startsWith('Order '),
    );
  const { id } = await buy(stripe, guest);
  const unpaid = (await order(member)).body.id;
  // Stripe is down, so both are withdrawn, and neither payment page is closed.
  stripe.down = true;
  await guest.delete(`/subscription/order/${id}`);
  await member.delete(`/subscription/order/${unpaid}`);
  await findPayments(server.services);
  stripe.down = false;
  expect(await stuck()).toMatchObject([
    { level: 'fault', text: expect.stringContaining(`${id} is paid`) },
  ]);

  await Promise.all([findPayments(server.services), findPayments(server.services)]);
  expect([await endOf(guest), stripe.sessions[1].status]).toEqual(['2028-03-10', 'expired']);
  expect(await stuck()).toEqual([]);
});

test('a full refund or a lost dispute takes its years back, once', async ({
  server,
  stripe,
  mailbox,
  guest,
  admin,
}) => {
  const sessions = [];
  for (const more of [{}, {}, await withProof(server, guest)]) {
    sessions.push((await buy(stripe, guest, more)).session);
    await stripe.report(sessions.at(-1));
  }
  await stripe.send(stripe.reverse(sessions[0], 'charge.refunded', { refunded: false }));
  await stripe.send(stripe.reverse(sessions[0], 'charge.dispute.closed', { status: 'won' }));
  expect(await endOf(guest)).toBe('2031-03-10');

  const refund = stripe.reverse(sessions[2]);
  await Promise.all([1, 2, 3].map(() => stripe.send(refund)));
  await stripe.report(sessions[2]);
  expect(await endOf(guest)).toBe('2029-03-10');
  await stripe.send(stripe.reverse(sessions[0], 'charge.dispute.closed', { status: 'lost' }));
  expect(await endOf(guest)).toBe('2028-03-10');

  // This one's webhook never comes.
  stripe.reverse(sessions[1]);
  await findReversals(server.services);
  expect((await me(guest)).subscriptionStatus).toBe('expired');
  expect((await guest.get('/plan')).status).toBe(403);
  expect(await books(admin, 'refunded')).toHaveLength(3);
  await server.services.mailer.deliver();
  expect(
    mailbox.mails.filter(({ subject }) => subject === 'Your payment was returned'),
  ).toHaveLength(3);
});

test('a refund that is reported before its payment leaves no subscription', async ({
  stripe,
  guest,
}) => {
  const { session } = await buy(stripe, guest);
  await stripe.send(stripe.reverse(session));
  await stripe.report(session);
  expect(await me(guest)).toMatchObject({ subscriptionStatus: 'none', pendingOrder: null });
});

test('a refund takes nothing that another order paid for, or that was given after it ran out', async ({
  server,
  stripe,
  guest,
}) => {
  const other = await server.signUp({ subscriptionEndsAt: null });
  const first = [(await buy(stripe, guest)).session, (await buy(stripe, other)).session];
  for (const session of first) await stripe.report(session);
  server.now = Date.parse('2027-09-01');
  const renewer = await server.logIn(guest.user);
  await stripe.report((await buy(stripe, renewer)).session);
  await stripe.send(stripe.reverse(first[0]));
  expect(await endOf(renewer)).toBe('2028-09-01');

  server.now = Date.parse('2028-04-01');
  await server.setSubscriptionEnd(other.user, Date.parse('2028-10-01'));
  await stripe.send(stripe.reverse(first[1]));
  expect(await endOf(await server.logIn(other.user))).toBe('2028-10-01');
});

test('a paid card order’s proof comes before an Admin, who accepts it or refunds', async ({
  server,
  stripe,
  mailbox,
  guest,
  member,
  admin,
}) => {
  const proof = await withProof(server, guest);
  const bad = await buy(stripe, guest, proof);
  await stripe.report(bad.session);
  expect(await endOf(guest)).toBe('2029-03-10');
  expect((await mailbox.next(admin.user.email)).text).toContain(guest.user.email);
  const good = await buy(stripe, member, await withProof(server, member));
  await stripe.report(good.session);

  const end = await endOf(member);
  expect((await admin.put(`/admin/orders/${good.id}/approve`)).status).toBe(200);
  expect((await admin.put(`/admin/orders/${good.id}/reject`, { reason: 'No' })).status).toBe(409);
  expect(await endOf(member)).toBe(end);
  expect((await admin.get('/admin/orders')).body).toMatchObject([
    { id: bad.id, proofUnchecked: true, nationalityProofUrl: proof.nationalityProofUrl },
  ]);

  const reject = () => admin.put(`/admin/orders/${bad.id}/reject`, { reason: 'Not a passport' });
  stripe.down = true;
  expect([(await reject()).status, await endOf(guest)]).toEqual([502, '2029-03-10']);
  stripe.down = false;
  expect((await reject()).body.status).toBe('refunded');
  await findReversals(server.services);
  expect(stripe.refunds).toEqual([bad.session.payment_intent]);
  expect(await me(guest)).toMatchObject({
    subscriptionStatus: 'expired',
    rejectedOrder: { reason: 'Not a passport' },
  });
  expect((await admin.get('/admin/orders')).body).toEqual([]);
  expect((await admin.get('/admin/log')).body.map(({ action }) => action)).toEqual([
    'order.refund',
    'order.acceptProof',
  ]);
});

test('a deleted account’s paid orders stay in the books, unnamed, and its others go', async ({
  server,
  stripe,
  guest,
  member,
  admin,
}) => {
  await order(guest, { paymentMethod: 'purchase' });
  const paid = await buy(stripe, guest, await withProof(server, guest));
  await stripe.report(paid.session);
  const unreported = await buy(stripe, guest);
  await order(member);
  for (const user of [guest, member]) {
    expect((await user.call('DELETE', '/user/me', { password: PASSWORD })).status).toBe(200);
  }
  await findPayments(server.services);

  const approved = await books(admin, 'approved');
  expect(approved.sort((one, other) => one.price - other.price)).toMatchObject([
    { id: unreported.id, price: 145, user: null },
    { id: paid.id, price: 245, user: null, nationalityProofUrl: null },
  ]);
  expect([await books(admin, 'pending'), await books(admin, 'cancelled')]).toEqual([[], []]);
  expect(stripe.sessions.at(-1).status).toBe('expired');
  await stripe.send(stripe.reverse(paid.session));
  expect(await books(admin, 'refunded')).toMatchObject([{ id: paid.id, user: null }]);
});
