import { Readable } from 'node:stream';
import { expect } from 'vitest';
import { read, utils } from 'xlsx';
import { chunks } from '#server/db/chunks.ts';
import { fillSearchTexts } from '#server/features/admin/customer-search.ts';
import { streamXlsx } from '#server/stream-xlsx.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { test } from '#tests/support/with-services.ts';

const rowsOf = (sheet) => utils.sheet_to_json(sheet, { header: 1, defval: null });

async function exported(server, admin, path, localization = 'en') {
  const headers = { authorization: `Bearer ${admin.accessToken}`, localization };
  const reply = await server.fetch(`/api/admin/${path}`, { headers });
  const sheet = read(await reply.arrayBuffer()).Sheets[1];
  expect(Object.values(sheet).filter((cell) => cell.f)).toEqual([]);
  return rowsOf(sheet);
}

const found = async (admin, search, page = 1) =>
  (await admin.get(`/admin/customers?${new URLSearchParams({ search, page })}`)).body.map(
    ({ name }) => name,
  );

test('a search finds the same before and after housekeeping, and follows a change of name', async ({
  server,
  member,
  admin,
}) => {
  const names = ['أَحمد_100%', 'ﷺ'.repeat(100)];
  for (const name of names) await server.addUser({ name });
  const searches = async () => [
    await found(admin, 'احمد'),
    await found(admin, '_100%'),
    await found(admin, 'a_'),
    await found(admin, 'وسلم'),
  ];
  const expected = [[names[0]], [names[0]], [], [names[1]]];
  expect(await searches()).toEqual(expected);
  await fillSearchTexts(server.services.db);
  expect(await searches()).toEqual(expected);
  const filled = server.services.db
    .selectFrom('users')
    .select('id')
    .where('searchText', 'is not', null);
  expect(await filled.execute()).toHaveLength(3);
  await member.put('/user/me', { name: 'Renée', password: PASSWORD });
  expect(await found(admin, 'renee')).toEqual(['Renée']);
});

test('a search and an export pass over none of 5,300 accounts, and repeat none', async ({
  server,
  admin,
}) => {
  const users = Array.from({ length: 5300 }, (_, n) => ({
    id: String(n).padStart(4, '0'),
    email: `${n}@crowd.test`,
    name: n % 250 ? `Many ${n}` : `Rare ${n}`,
    ...{ passwordHash: '', role: 'member', demo: 0, createdAt: Math.floor(n / 7) },
    searchText: n % 250 ? `many ${n}` : null,
  }));
  for (const some of chunks(users))
    await server.services.db.insertInto('users').values(some).execute();
  expect(await found(admin, 'rare', 2)).toEqual(['Rare 250', 'Rare 0']);
  const [, ...rows] = await exported(server, admin, 'customers/export');
  expect(rows.map(([name]) => name)).toEqual(
    [admin.user, ...users.toReversed()].map(({ name }) => name),
  );
});

test('in the spreadsheets users’ text stays text, and amounts and dates are numbers', async ({
  server,
  stripe,
  admin,
}) => {
  const name = '=HYPERLINK("x") <b>&amp; _x0041_ \u0007 سارة';
  const user = await server.signUp({
    name,
    phone: '+966501234567',
    countryId: 682,
    subscriptionEndsAt: null,
  });
  const { code, batchId } = (
    await admin.post('/admin/codes', { percent: 15, code: '000123', note: '@SUM(1)' })
  ).body;
  await user.post('/subscription/redeem', { code });
  const { id } = (
    await user.post('/subscription/order', { quotationId: '1', paymentMethod: 'card' })
  ).body;
  await stripe.report(stripe.pay(stripe.sessions[0]));
  await stripe.send(
    stripe.reverse(stripe.sessions[0], 'charge.refunded', {
      refunded: false,
      amount_refunded: 2050,
    }),
  );

  // 10 March 2027 and 2028, as spreadsheets count days.
  const [today, end] = [46_456, 46_822];
  const { email } = user.user;
  expect(await exported(server, admin, 'customers/export?subscription=active')).toEqual([
    ['Name', 'E-mail', 'Phone', 'Country', 'Status', 'Last day', 'Registered on'],
    [name, email, '+966501234567', 'Saudi Arabia', 'Subscribed', end, today],
  ]);
  expect((await exported(server, admin, 'orders/export')).slice(1)).toEqual([
    [id, today, name, email, 1, 123.25, 'USD', 15, '000123', 'Card', 'Approved', today, 20.5, null],
  ]);
  expect((await exported(server, admin, `code-batches/${batchId}/export`, 'ar'))[1]).toEqual([
    '000123',
    null,
    15,
    1,
    1,
    null,
    'مستنفَد',
    '@SUM(1)',
  ]);
  expect((await admin.get('/admin/log')).body.map(({ action }) => action)).toEqual([
    'code.export',
    'order.export',
    'customer.export',
    'code.add',
  ]);
});

test('rows that one sheet cannot hold go on to the next', async () => {
  const bytes = await Readable.from(
    streamXlsx(['N'], Readable.from([[[1], [2], [3]], [[4]]]), 'en', 2),
  ).toArray();
  expect(
    Object.values(read(Buffer.concat(bytes)).Sheets).map((sheet) => rowsOf(sheet).flat()),
  ).toEqual([
    ['N', 1, 2],
    ['N', 3, 4],
  ]);
});
