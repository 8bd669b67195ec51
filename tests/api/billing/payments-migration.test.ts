import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '#server/config.ts';
import { openDatabase } from '#server/db/connection.ts';
import { migrationNames, replayMigrations } from '#server/db/migrate.ts';
import { freshStorage } from '#tests/support/storage.ts';

test('prices and orders of database 009 keep their values', async () => {
  const storage = await freshStorage();
  onTestFinished(storage.remove);
  const released = migrationNames.filter((name) => name < '010');
  const config = readConfig(storage.env, { demo: false });
  const db = await openDatabase(config, undefined, (empty) => replayMigrations(empty, released));
  onTestFinished(() => db.destroy());
  await sql`insert into users (id, email, name, password_hash, role, demo, created_at)
    values ('u', 'u@example.test', 'U', '', 'member', 0, 1)`.execute(db);
  await sql`insert into quotations values ('4', 1, 99999999, 'SAR', 0), ('5', 1, 4525, 'KWD', 0)`.execute(
    db,
  );
  await sql`insert into orders values
    ('a', 'u', 1, '2', 2, 24550, 'USD', 'bank', 'approved', 't', 'n', null, null, 'admin', 7, 5),
    ('b', 'u', 2, '1', 1, 14500, 'USD', 'card', 'approved', null, null, 'cs_1', null, null, 9, 8),
    ('c', 'u', 3, '1', 1, 14500, 'USD', 'card', 'rejected', null, null, 'cs_2', 'No', 'admin', 11, 10)`.execute(
    db,
  );
  const orders = db.selectFrom('orders').selectAll().orderBy('id');
  const before = (await orders.execute()).map(({ cents, ...rest }) => ({ ...rest, amount: cents }));

  await replayMigrations(db, ['010-payments']);
  const quotations = await db.selectFrom('quotations').select('amount').orderBy('id').execute();
  expect(quotations.map(({ amount }) => amount)).toEqual([
    14_500, 24_500, 37_500, 99_999_999, 45_250,
  ]);
  expect(await orders.execute()).toMatchObject([
    { ...before[0], paidAt: 7, checkoutOpen: 0 },
    { ...before[1], paidAt: 9, checkoutOpen: 0 },
    { ...before[2], paidAt: null, checkoutOpen: 1 },
  ]);
});

test('the orders from before the overview fill its months', async () => {
  const storage = await freshStorage();
  onTestFinished(storage.remove);
  const at = migrationNames.findIndex((name) => name.endsWith('-business'));
  const config = readConfig(storage.env, { demo: false });
  const db = await openDatabase(config, undefined, (empty) =>
    replayMigrations(empty, migrationNames.slice(0, at)),
  );
  onTestFinished(() => db.destroy());
  await sql`insert into users (id, email, name, password_hash, role, demo, created_at)
    values ('u', 'u@example.test', 'U', '', 'member', 0, 1)`.execute(db);
  const decidedAt = Date.parse('2027-09-09');
  const same = {
    userId: 'u',
    quotationId: '1',
    years: 1,
    amount: 14_500,
    currency: 'USD',
    paymentMethod: 'card',
    checkoutOpen: 0,
    createdAt: 1,
    decidedAt,
  };
  const orders = [
    ['approved', '2025-01-10'],
    ['approved', '2026-01-02'],
    ['rejected', null],
    ['refunded', '2027-06-01'],
  ].map(([status, day], number) => ({
    ...same,
    id: `o${number}`,
    number,
    status,
    paidAt: day && Date.parse(day),
  }));
  await db.insertInto('orders').values(orders).execute();

  await replayMigrations(db, [migrationNames[at]]);
  const counts = await db.selectFrom('subscriptionCounts').selectAll().orderBy('month').execute();
  expect(counts.map((row) => Object.values(row).join(' '))).toEqual([
    '2025-01 new 1',
    '2026-01 renewed 1',
    '2027-01 lapsed 1',
    '2027-06 renewed 1',
  ]);
  expect(await db.selectFrom('refunds').selectAll().execute()).toEqual([
    { orderId: 'o3', total: 14_500, amount: 14_500, createdAt: decidedAt },
  ]);
});
