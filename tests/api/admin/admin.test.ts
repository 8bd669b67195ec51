import sharp from 'sharp';
import { expect } from 'vitest';
import { adminActions } from '#domain/admin/log.ts';
import { both, uploadLogo } from '#tests/support/admin-calls.ts';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/with-services.ts';

const at = ({ id }, tail = '') => `/admin/customers/${id}${tail}`;
const order = async (user, quotationId = '1') =>
  (await user.post('/subscription/order', { quotationId, paymentMethod: 'purchase' })).body;

test('customers are found by any spelling of a name, by address and by phone', async ({
  server,
  admin,
}) => {
  await server.addUser({
    name: 'أُسامة العليّ',
    email: 'osama@example.test',
    phone: '+966501234567',
    createdAt: 1,
  });
  await server.addUser({ name: 'Émile', subscriptionEndsAt: server.now, createdAt: 2 });
  const crowd = Array.from({ length: 1001 }, (_, n) => ({
    id: `c${n}`,
    email: `c${n}@crowd.test`,
    name: 'C',
    passwordHash: '',
    role: 'member',
    demo: 0,
    createdAt: 5,
  }));
  await server.services.db.insertInto('users').values(crowd).execute();
  const found = async (query) =>
    (await admin.get(`/admin/customers?${new URLSearchParams(query)}`)).body.map(
      ({ name }) => name,
    );
  for (const search of ['العلى اسامه', 'OSAMA@', '٠٥٠ ١٢٣'])
    expect(await found({ search })).toEqual(['أُسامة العليّ']);
  expect(await found({ search: 'emile' })).toEqual(['Émile']);
  expect(await found({ search: '%' })).toEqual([]);
  expect(await found({ subscription: 'ended' })).toEqual(['Émile']);
  expect(await found({ search: 'crowd', page: '51' })).toEqual(['C']);
});

test('an Admin gives, extends and ends a subscription, and sees no document', async ({
  admin,
  guest,
}) => {
  const extend = (lastDay) => admin.put(at(guest, '/subscription'), { lastDay });
  expect((await extend('2027-04-10')).body).toMatchObject({
    subscriptionStatus: 'approved',
    endDate: '2027-04-10T23:59:59.999Z',
  });
  const codes = [];
  for (const day of ['2027-04-09', '2027-03-09', '2027-02-30'])
    codes.push((await extend(day)).body.code);
  expect(codes).toEqual(['runsLonger', 'pastDate', 'invalid']);
  const { ids } = await addSamplePlan(guest);
  expect((await admin.get(`/plan/${ids.plan}`)).status).toBe(404);
  expect(
    Object.keys((await admin.get(at(guest))).body)
      .sort()
      .join(' '),
  ).toBe(
    'country createdAt devices email endDate id isAdmin isTrial name orders phone subscriptionStatus',
  );
  expect((await admin.delete(at(guest, '/subscription'))).body.subscriptionStatus).toBe('expired');
  expect((await guest.get('/plan')).status).toBe(403);
});

test('an Admin signs out one device or all, and mails a link that she never sees', async ({
  server,
  admin,
  member,
  mailbox,
}) => {
  const [phone] = (await admin.get(at(member))).body.devices;
  const laptop = await server.logIn(member.user);
  const statuses = async () => [
    (await member.get('/user/me')).status,
    (await laptop.get('/user/me')).status,
  ];
  expect((await admin.delete(at(admin, `/devices/${phone.id}`))).status).toBe(404);
  await admin.delete(at(member, `/devices/${phone.id}`));
  expect(await statuses()).toEqual([401, 200]);
  await admin.delete(at(member, '/devices'));
  expect(await statuses()).toEqual([401, 401]);

  const reply = await admin.post(at(member, '/autologin'));
  const [, token] = /token=([\w-]+)/.exec((await mailbox.next(member.user.email)).text);
  expect(JSON.stringify([reply.body, (await admin.get('/admin/log')).body])).not.toContain(token);
  expect((await server.visitor.post('/auth/autologin', { token })).body.id).toBe(member.id);
});

test('a new price is for new orders, and a bad one is refused', async ({
  server,
  admin,
  guest,
}) => {
  await order(guest);
  await admin.put('/admin/quotations/1', { duration: 1, price: '١٩٫٩٩', currency: 'sar' });
  expect((await guest.get('/user/me')).body.pendingOrder).toMatchObject({
    price: 145,
    currency: 'USD',
  });
  expect(await order(guest)).toMatchObject({ price: 19.99, currency: 'SAR' });
  for (const bad of [
    { duration: 1.5 },
    { price: 0 },
    { price: 1.005 },
    { price: 'x' },
    { currency: 'JPY', price: 1.5 },
    { currency: 'XYZ' },
  ]) {
    const { body } = await admin.post('/admin/quotations', {
      duration: 1,
      price: 5,
      currency: 'USD',
      ...bad,
    });
    expect(body.message).toHaveLength(1);
  }
  const removals = await Promise.all(
    ['1', '2', '3'].map((id) => admin.delete(`/admin/quotations/${id}`)),
  );
  expect(removals.map(({ status }) => status).sort()).toEqual([200, 200, 409]);
  expect((await server.visitor.get('/subscription/quotation')).body).toHaveLength(1);
});

test('the brand’s name and logo reach mails, starter texts and the manifest', async ({
  server,
  admin,
  member,
  mailbox,
}) => {
  const logoUrl = await uploadLogo(server, admin);
  for (const bad of [
    { logoUrl: '/media/brand/other.png' },
    { brandName: both('<b>') },
    { brandName: { ar: 'ن', en: ' ' } },
  ]) {
    expect((await admin.put('/admin/settings', bad)).status).toBe(400);
  }
  await admin.put('/admin/settings', { brandName: { ar: 'نور', en: 'Noor & Co' }, logoUrl });
  await admin.post(at(member, '/autologin'));
  const { html } = await mailbox.next(member.user.email);
  expect(html).toContain('Open Noor &amp; Co');
  expect(html).toContain(`<img src="https://masar.test${logoUrl}"`);
  expect(html).not.toContain('Masar');
  const [{ translations }] = (await server.visitor.get('/faq')).body;
  expect(translations.map(({ question }) => question)).toEqual([
    'What is Noor & Co?',
    'ما هو نور؟',
  ]);
  const manifest = await (await server.fetch('/media/brand/manifest.webmanifest')).json();
  expect(manifest).toMatchObject({ id: '/', name: 'نور Noor & Co', short_name: 'نور' });
  const icon = await (await server.fetch(manifest.icons[0].src)).arrayBuffer();
  expect(await sharp(icon).metadata()).toMatchObject({ width: 512, height: 512 });
});

test('the log has each thing that an Admin did, and outlasts the accounts that it names', async ({
  server,
  admin,
  member,
}) => {
  const terms = { duration: 4, price: 400, currency: 'USD' };
  const faq = '/admin/catalogue/faq';
  await admin.put(`/admin/orders/${(await order(member)).id}/approve`);
  await admin.put(`/admin/orders/${(await order(member)).id}/reject`, { reason: 'Unpaid' });
  await admin.put('/admin/settings', { shopUrl: 'https://shop.test', supportUrl: null });
  const entityId = (await addSamplePlan(admin)).ids.plan;
  await admin.post('/admin/shared/to-all-active-users', {
    entityName: 'salplan',
    entityId,
    permission: 'read',
  });
  await member.post('/shared/bulk', {
    entityName: 'salplan',
    entityId: (await addSamplePlan(member)).ids.plan,
    permission: 'read',
    accessorEmails: [admin.user.email],
  });
  const rating = await member.post('/rating', {
    entityName: 'wave',
    entityId: 'deep-sleep',
    rating: 1,
  });
  await admin.delete(`/rating/${rating.body.id}`);
  const feedback = await member.post('/feedback/send', { message: 'Hello', section: 'Plans' });
  await admin.put(at(member, '/subscription'), { lastDay: '2040-01-01' });
  await admin.delete(at(member, '/subscription'));
  await admin.delete(at(member, '/devices'));
  await admin.post(at(member, '/autologin'));
  const quotation = `/admin/quotations/${(await admin.post('/admin/quotations', terms)).body.id}`;
  await admin.put(quotation, terms);
  await admin.delete(quotation);
  const { code, batchId } = (await admin.post('/admin/codes', { days: 1 })).body;
  await admin.delete(`/admin/codes/${code}`);
  for (const list of [`code-batches/${batchId}`, 'customers', 'orders']) {
    const headers = { authorization: `Bearer ${admin.accessToken}` };
    await (await server.fetch(`/api/admin/${list}/export`, { headers })).arrayBuffer();
  }
  for (const [status, open] of [
    ['done', 0],
    ['open', 1],
  ]) {
    await admin.put(`/admin/feedback/${feedback.body.id}`, { status });
    expect((await admin.get('/admin/feedback?status=open')).body).toHaveLength(open);
  }
  await uploadLogo(server, admin);
  await admin.post(faq, { id: 'new', question: both('Why?') });
  await admin.put(`${faq}/new`, { question: both('Why?'), answer: both('So') });
  for (const hidden of [true, false]) await admin.put(`${faq}/new/hidden`, { hidden });
  await admin.delete(`${faq}/new`);
  await admin.put(`${faq}/new/restore`);
  await admin.put(faq, { newOrder: ['new'] });
  await admin.delete('/admin/catalogue/terms/terms');

  const other = await server.signUp({ role: 'admin' });
  const log = async (query = '') => (await other.get(`/admin/log${query}`)).body.toReversed();
  // The two that need a paid card order are in payments.test.ts.
  const done = adminActions.filter((each) => !['order.acceptProof', 'order.refund'].includes(each));
  expect((await log()).map(({ action }) => action)).toEqual(done);
  expect((await log()).flatMap(({ fields }) => fields ?? [])).toEqual(['shopUrl', 'answer']);
  expect((await log())[0].customer.email).toBe(member.user.email);
  expect(await log(`?adminId=${other.id}`)).toEqual([]);

  await server.services.db.deleteFrom('users').where('id', 'in', [admin.id, member.id]).execute();
  expect((await log(`?adminId=${admin.id}`))[0]).toMatchObject({
    admin: { name: admin.user.name },
    customer: { email: null },
    terms: { duration: 1, price: 145 },
  });
  expect((await server.visitor.get('/faq?limit=1')).body[0].id).toBe('new');
});
