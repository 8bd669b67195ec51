import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import { chunks } from '../chunks.ts';

type Column = ColumnDefinitionBuilder;
const key = (column: Column): Column => column.primaryKey().notNull();
const required = (column: Column): Column => column.notNull();
const partOf =
  (target: string) =>
  (column: Column): Column =>
    column.notNull().references(target).onDelete('cascade');

interface Tables {
  orders: { userId: string | null; number: number; years: number; paidAt: number | null };
  subscriptionCounts: { month: string; event: string; count: number };
}

async function createTables({ schema }: Kysely<Tables>): Promise<void> {
  await schema
    .createTable('codeBatches')
    .addColumn('id', 'text', key)
    .addColumn('days', 'integer')
    .addColumn('percent', 'integer')
    .addColumn('uses', 'integer', required)
    .addColumn('until', 'text')
    .addColumn('note', 'text')
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await schema
    .createTable('codes')
    .addColumn('id', 'text', key)
    .addColumn('code', 'text', required)
    .addColumn('batchId', 'text', partOf('codeBatches.id'))
    .addColumn('used', 'integer', required)
    .addColumn('revokedAt', 'bigint')
    .execute();
  await schema
    .createTable('codeUses')
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('codeId', 'text', partOf('codes.id'))
    .addColumn('usedAt', 'bigint', required)
    .addPrimaryKeyConstraint('codeUsesKey', ['userId', 'codeId'])
    .execute();
  await schema.createTable('trials').addColumn('emailHash', 'text', key).execute();
  await schema
    .createTable('endNotices')
    .addColumn('userId', 'text', (column) => partOf('users.id')(column).primaryKey())
    .addColumn('endsAt', 'bigint', required)
    .addColumn('days', 'integer', required)
    .execute();
  await schema
    .createTable('refunds')
    .addColumn('orderId', 'text', partOf('orders.id'))
    .addColumn('total', 'bigint', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('createdAt', 'bigint', required)
    .addPrimaryKeyConstraint('refundsKey', ['orderId', 'total'])
    .execute();
  await schema
    .createTable('subscriptionCounts')
    .addColumn('month', 'text', required)
    .addColumn('event', 'text', required)
    .addColumn('count', 'integer', required)
    .addPrimaryKeyConstraint('subscriptionCountsKey', ['month', 'event'])
    .execute();
}

/** Works the earlier months out from the paid orders, which are all that was recorded of them. */
async function countEarlierOrders(db: Kysely<Tables>): Promise<void> {
  const orders = await db
    .selectFrom('orders')
    .select(['userId', 'years', 'paidAt'])
    .where('paidAt', 'is not', null)
    .$narrowType<{ paidAt: number }>()
    .orderBy('paidAt')
    .execute();
  const counts = new Map<string, Tables['subscriptionCounts']>();
  function count(event: string, time: number): void {
    const month = new Date(time).toISOString().slice(0, 7);
    counts.set(month + event, { month, event, count: (counts.get(month + event)?.count ?? 0) + 1 });
  }
  const ends = new Map<string, number>();
  for (const { userId, years, paidAt } of orders) {
    const before = userId ? ends.get(userId) : undefined;
    if (before && before <= paidAt) count('lapsed', before);
    count(before ? 'renewed' : 'new', paidAt);
    const end = new Date(Math.max(before ?? 0, paidAt));
    if (userId) ends.set(userId, end.setUTCFullYear(end.getUTCFullYear() + years));
  }
  for (const some of chunks([...counts.values()])) {
    await db.insertInto('subscriptionCounts').values(some).execute();
  }
}

export async function up(db: Kysely<Tables>): Promise<void> {
  const { schema } = db;
  await createTables(db);
  for (const [table, name, type] of [
    ['users', 'trialStartedAt', 'bigint'],
    ['users', 'searchText', 'text'],
    ['orders', 'codeId', 'text'],
    ['orders', 'percent', 'integer'],
    ['orders', 'fullAmount', 'bigint'],
  ] as const) {
    await schema.alterTable(table).addColumn(name, type).execute();
  }
  await sql`insert into refunds
    select id, amount, amount, decided_at from orders where status = 'refunded'`.execute(db);
  await countEarlierOrders(db);

  // The first three hold all that their queries read, so that those never visit the tables.
  await schema.dropIndex('usersByAge').execute();
  for (const [name, table, columns] of [
    ['usersByAge', 'users', ['createdAt', 'id', 'searchText', 'phone']],
    ['usersByEnd', 'users', ['subscriptionEndsAt', 'trialStartedAt', 'role', 'demo']],
    ['ordersByPaidAt', 'orders', ['paidAt', 'currency', 'amount']],
    ['ordersByAge', 'orders', ['createdAt', 'id']],
    ['refundsByAge', 'refunds', ['createdAt']],
    ['codesByBatch', 'codes', ['batchId', 'id']],
    ['feedbackByDone', 'feedback', ['doneAt']],
  ] as const) {
    await schema
      .createIndex(name)
      .on(table)
      .columns([...columns])
      .execute();
  }
}
