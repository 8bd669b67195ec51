import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { pdf, upload } from '#tests/support/sample-files.ts';
import { test } from '#tests/support/with-services.ts';

const me = async (user) => (await user.get('/user/me')).body;
const order = (user, paymentMethod, more = {}, headers?) =>
  user.post('/subscription/order', { quotationId: '1', paymentMethod, ...more }, headers);
const A_YEAR_ON = '2028-03-10T12:00:00.000Z';

test('the starter quotations are public, and card payment is offered only with Stripe', async ({
  server,
  guest,
}) => {
  expect((await server.visitor.get('/subscription/quotation')).body).toEqual([
    { id: '1', duration: 1, price: 145, currency: 'USD', needsProof: false },
    { id: '2', duration: 2, price: 245, currency: 'USD', needsProof: true },
    { id: '3', duration: 3, price: 375, currency: 'USD', needsProof: true },
  ]);
  expect((await server.visitor.get('/settings')).body.paymentMethods).toEqual([
    'card',
    'bank',
    'purchase',
  ]);
  Object.assign(server.env, { STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: '' });
  await server.restart();
  expect((await server.visitor.get('/settings')).body.paymentMethods).toEqual(['bank', 'purchase']);
  expect((await order(guest, 'card')).body.code).toBe('noCardPayment');
});

test('a bank order needs its proofs, takes the server’s price, and is approved once', async ({
  server,
  mailbox,
  guest,
  admin,
}) => {
  const [proveUrl, nationalityProofUrl] = [
    (await upload(server, guest, pdf)).body.url,
    (await upload(server, guest, pdf)).body.url,
  ];
  for (const [method, more] of [
    ['bank', {}],
    ['bank', { quotationId: 2, proveUrl }],
    ['card', { quotationId: 3, nationalityProofUrl: '' }],
  ]) {
    expect((await order(guest, method, more)).body.message).toBe(
      'Please upload proof of transfer or of nationality',
    );
  }
  const wishes = { price: 1, amount: 1, duration: 99, years: 99, status: 'approved' };
  const placed = await order(
    guest,
    'bank',
    { quotationId: 2, proveUrl, nationalityProofUrl, ...wishes },
    { localization: 'ar' },
  );
  expect([placed.status, placed.body]).toMatchObject([
    201,
    { price: 245, duration: 2, status: 'pending', url: null },
  ]);
  expect(await me(guest)).toMatchObject({
    subscriptionStatus: 'pending',
    pendingOrder: { id: placed.body.id },
  });
  expect((await guest.get('/plan')).status).toBe(403);
  expect((await mailbox.next(admin.user.email)).link).toBe('https://masar.test/admin/orders');
  expect((await admin.get('/admin/orders')).body).toMatchObject([
    { user: { email: guest.user.email }, proveUrl, proofTypes: { [proveUrl]: 'application/pdf' } },
  ]);

  const approvals = await Promise.all(
    [1, 2, 3].map(() => admin.put(`/admin/orders/${placed.body.id}/approve`)),
  );
  expect(approvals.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect(await me(guest)).toMatchObject({
    subscriptionStatus: 'approved',
    subscription: { endDate: '2029-03-10T12:00:00.000Z' },
    pendingOrder: null,
  });
  expect((await guest.get('/plan')).status).toBe(200);
  expect(await mailbox.next(guest.user.email)).toMatchObject({
    subject: 'اشتراكك فعّال',
    text: expect.stringContaining('10-03-2029'),
  });
  expect((await admin.get('/admin/orders')).body).toEqual([]);
});

test('a rejection needs a reason, which the customer is told as text', async ({
  mailbox,
  guest,
  admin,
}) => {
  const { id } = (await order(guest, 'purchase')).body;
  expect((await admin.put(`/admin/orders/${id}/reject`, { reason: ' ' })).status).toBe(400);
  await admin.put(`/admin/orders/${id}/reject`, { reason: 'No <b>sale</b> found' });
  expect(await me(guest)).toMatchObject({
    subscriptionStatus: 'none',
    rejectedOrder: { reason: 'No <b>sale</b> found' },
  });
  expect((await mailbox.next(guest.user.email)).html).toContain('No &lt;b&gt;sale&lt;/b&gt; found');
  expect((await admin.put(`/admin/orders/${id}/approve`)).status).toBe(409);
  await order(guest, 'purchase');
  expect(await me(guest)).toMatchObject({ subscriptionStatus: 'pending', rejectedOrder: null });
});

test('a renewal leaves a subscriber approved, and adds to her end; after expiry it starts now', async ({
  server,
  admin,
}) => {
  const soon = await server.signUp({ subscriptionEndsAt: server.now + 5 * DAY_MS });
  const lapsed = await server.signUp({ subscriptionEndsAt: server.now - 90 * DAY_MS });
  await admin.put(`/admin/orders/${(await order(soon, 'purchase')).body.id}/reject`, {
    reason: 'No',
  });
  const ids = [(await order(soon, 'purchase')).body.id, (await order(lapsed, 'purchase')).body.id];
  expect([(await me(soon)).subscriptionStatus, (await me(lapsed)).subscriptionStatus]).toEqual([
    'approved',
    'pending',
  ]);
  for (const id of ids) await admin.put(`/admin/orders/${id}/approve`);
  expect([(await me(soon)).subscription.endDate, (await me(lapsed)).subscription.endDate]).toEqual([
    '2028-03-15T12:00:00.000Z',
    A_YEAR_ON,
  ]);
});

test('a customer has one pending order, which only she can withdraw; unpaid cards queue last', async ({
  server,
  member,
  guest,
  admin,
}) => {
  await order(member, 'card');
  server.now += 1000;
  await Promise.all([1, 2, 3, 4].map(() => order(guest, 'purchase')));
  const queue = (await admin.get('/admin/orders')).body;
  expect(queue.map(({ paymentMethod }) => paymentMethod)).toEqual(['purchase', 'card']);
  expect((await member.delete(`/subscription/order/${queue[0].id}`)).status).toBe(404);
  expect((await guest.delete(`/subscription/order/${queue[0].id}`)).status).toBe(200);
  expect((await me(guest)).subscriptionStatus).toBe('none');
  expect((await admin.get('/admin/orders?status=cancelled')).body).toHaveLength(4);
});

test('only its payment approves a card order, once, however often the webhook comes', async ({
  server,
  stripe,
  mailbox,
  guest,
  admin,
}) => {
  const { body } = await order(guest, 'card');
  const [session] = stripe.sessions;
  expect(body.url).toBe(session.url);
  expect(session).toMatchObject({
    amount_total: 14500,
    currency: 'usd',
    client_reference_id: body.id,
  });
  expect(session.request).toMatchObject({
    mode: 'payment',
    success_url: 'https://masar.test/payment/success',
  });
  expect((await admin.put(`/admin/orders/${body.id}/approve`)).body.code).toBe('cardOrder');
  expect((await me(guest)).subscriptionStatus).toBe('pending');

  const replies = await Promise.all([1, 2, 3, 4].map(() => stripe.report(session)));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  server.now += 200 * DAY_MS;
  await stripe.report(session, {}, { type: 'checkout.session.async_payment_succeeded' });
  expect((await me(await server.logIn(guest.user))).subscription.endDate).toBe(A_YEAR_ON);
  await server.services.mailer.deliver();
  expect(mailbox.mails.map(({ subject }) => subject)).toEqual(['Your subscription is active']);
});

test('a forged, stale, unpaid or mismatched webhook approves nothing', async ({
  server,
  stripe,
  guest,
}) => {
  const other = await server.signUp({ subscriptionEndsAt: null });
  const shopOrder = (await order(other, 'purchase')).body.id;
  await order(guest, 'card');
  const [session] = stripe.sessions;
  for (const [changes, signing, status] of [
    [{}, { secret: 'whsec_guess' }, 400],
    [{}, { timestamp: Math.floor(Date.now() / 1000) - 3600 }, 400],
    [{}, { type: 'checkout.session.expired' }, 200],
    [{ payment_status: 'unpaid' }, {}, 200],
    [{ amount_total: 14499 }, {}, 200],
    [{ currency: 'egp' }, {}, 200],
    [{ client_reference_id: 'another-shop' }, {}, 200],
    [{ client_reference_id: shopOrder }, {}, 200],
  ]) {
    expect(
      (await stripe.report(session, changes, signing)).status,
      JSON.stringify([changes, signing]),
    ).toBe(status);
  }
  expect(
    (
      await guest.post('/subscription/webhook', {
        type: 'checkout.session.completed',
        data: { object: session },
      })
    ).status,
  ).toBe(400);
  expect([(await me(guest)).subscriptionStatus, (await me(other)).subscriptionStatus]).toEqual([
    'pending',
    'pending',
  ]);
  await stripe.report(session, {}, { type: 'checkout.session.async_payment_succeeded' });
  expect((await me(guest)).subscriptionStatus).toBe('approved');
});

test('a change of method closes the payment page, and a payment that still came is honoured', async ({
  stripe,
  guest,
}) => {
  await order(guest, 'card');
  await order(guest, 'purchase');
  expect(stripe.sessions[0].status).toBe('expired');
  expect((await guest.post('/subscription/order/repurchase')).body).toEqual({
    order: null,
    payment_url: null,
  });
  await stripe.report(stripe.sessions[0]);
  expect((await me(guest)).subscription.endDate).toBe(A_YEAR_ON);
});

test('repurchase returns to the open page, and replaces a lapsed one once', async ({
  stripe,
  guest,
}) => {
  const { id, url } = (await order(guest, 'card')).body;
  const repurchase = async () => (await guest.post('/subscription/order/repurchase')).body;
  expect(await repurchase()).toMatchObject({ order: { id }, payment_url: url });
  stripe.sessions[0].status = 'expired';
  const urls = (await Promise.all([repurchase(), repurchase()])).map((reply) => reply.payment_url);
  expect([stripe.sessions.length, ...urls]).toEqual([
    2,
    stripe.sessions[1].url,
    stripe.sessions[1].url,
  ]);
});

test('when Stripe fails, the cause is named and the pending order stands', async ({
  stripe,
  guest,
}) => {
  const { id } = (await order(guest, 'purchase')).body;
  stripe.down = true;
  expect((await order(guest, 'card')).body).toMatchObject({
    statusCode: 502,
    message: expect.stringMatching(/^Payment not processed.*did not answer/),
  });
  Object.assign(stripe, { down: false, refusing: true });
  expect((await order(guest, 'card')).body).toMatchObject({
    code: 'paymentRefused',
    message: expect.stringContaining('Choose another method'),
  });
  expect((await me(guest)).pendingOrder.id).toBe(id);
});

test('she cannot pay twice while a webhook is late', async ({ stripe, guest }) => {
  const { id } = (await order(guest, 'card')).body;
  expect(stripe.sessions[0].request['allowed_payment_method_types[0]']).toBe('card');
  stripe.sessions[0].status = 'complete';
  for (const reply of [
    await order(guest, 'card'),
    await guest.delete(`/subscription/order/${id}`),
  ]) {
    expect(reply.body.code).toBe('alreadyPaid');
  }
  // Paid in the moment between that check and the new order.
  stripe.sessions[0].status = 'open';
  await order(guest, 'card');
  await stripe.report(stripe.sessions[0]);
  expect([stripe.sessions[1].status, (await me(guest)).pendingOrder]).toEqual(['expired', null]);
});
