import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

type Column = ColumnDefinitionBuilder;
const key = (column: Column): Column => column.primaryKey().notNull();
const required = (column: Column): Column => column.notNull();

/** Hundredths, as an amount in the currency's own minor unit. */
const amount = sql`cast(cents as bigint) * case
  when currency in ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX',
    'VND', 'VUV', 'XAF', 'XOF', 'XPF') then 1
  when currency in ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') then 1000
  else 100 end / 100`;

// SQLite cannot change a column's type or foreign key, so both tables are made again.
export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  for (const table of ['quotations', 'orders']) {
    await sql`create table ${sql.id(`old_${table}`)} as select * from ${sql.id(table)}`.execute(db);
    await schema.dropTable(table).execute();
  }

  await schema
    .createTable('quotations')
    .addColumn('id', 'text', key)
    .addColumn('years', 'integer', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('currency', 'text', required)
    .addColumn('needsProof', 'integer', required)
    .execute();
  await sql`insert into quotations
    select id, years, ${amount}, currency, needs_proof from old_quotations`.execute(db);

  await schema
    .createTable('orders')
    .addColumn('id', 'text', key)
    .addColumn('userId', 'text', (column) => column.references('users.id').onDelete('set null'))
    .addColumn('number', 'integer', required)
    .addColumn('quotationId', 'text', required)
    .addColumn('years', 'integer', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('currency', 'text', required)
    .addColumn('paymentMethod', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('transferProofId', 'text')
    .addColumn('nationalityProofId', 'text')
    .addColumn('checkoutId', 'text')
    .addColumn('reason', 'text')
    .addColumn('decidedBy', 'text')
    .addColumn('decidedAt', 'bigint')
    .addColumn('createdAt', 'bigint', required)
    .addColumn('checkoutOpen', 'integer', required)
    .addColumn('paidAt', 'bigint')
    .addColumn('paymentId', 'text')
    .addColumn('endsAt', 'bigint')
    .addUniqueConstraint('ordersNumber', ['userId', 'number'])
    .execute();
  await sql`insert into orders
    select id, user_id, number, quotation_id, years, ${amount}, currency, payment_method, status,
      transfer_proof_id, nationality_proof_id, checkout_id, reason, decided_by, decided_at,
      created_at,
      case when checkout_id is not null and status <> 'approved' then 1 else 0 end,
      case when status = 'approved' then decided_at end,
      null, null
    from old_orders`.execute(db);

  await schema.dropTable('oldQuotations').execute();
  await schema.dropTable('oldOrders').execute();
  const index = (name: string) => schema.createIndex(name).on('orders');
  await index('ordersByStatus').columns(['status', 'createdAt']).execute();
  await index('ordersByCheckoutOpen').columns(['checkoutOpen', 'id']).execute();
  await index('ordersByPayment').column('paymentId').execute();
  await index('ordersByDecider').columns(['status', 'decidedBy', 'nationalityProofId']).execute();
}
