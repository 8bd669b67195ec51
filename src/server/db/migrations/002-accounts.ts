import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

type Column = ColumnDefinitionBuilder;
const key = (column: Column): Column => column.primaryKey().notNull();
const required = (column: Column): Column => column.notNull();
const user = (column: Column): Column =>
  column.notNull().references('users.id').onDelete('cascade');

export async function up(db: Kysely<{ quotations: Record<string, unknown> }>): Promise<void> {
  const { schema } = db;
  const userColumns = {
    phone: 'text',
    countryId: 'integer',
    picture: 'text',
    locale: 'text',
  } as const;
  for (const [name, type] of Object.entries(userColumns)) {
    await schema.alterTable('users').addColumn(name, type).execute();
  }
  await schema
    .createTable('verifications')
    .addColumn('tokenHash', 'text', key)
    .addColumn('codeHash', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('userId', 'text', (column) => column.references('users.id').onDelete('cascade'))
    .addColumn('subject', 'text', (column) => column.notNull().unique())
    .addColumn('registration', 'text')
    .addColumn('expiresAt', 'bigint', required)
    .execute();
  await schema
    .createTable('mails')
    .addColumn('id', 'text', key)
    .addColumn('tries', 'integer', required)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('nextTryAt', 'bigint', required)
    .addColumn('message', 'text', required)
    .execute();
  await schema
    .createTable('uploads')
    .addColumn('id', 'text', key)
    .addColumn('ownerId', 'text', user)
    .addColumn('purpose', 'text', required)
    .addColumn('type', 'text', required)
    .addColumn('bytes', 'bigint', required)
    .addColumn('file', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await schema
    .createTable('quotations')
    .addColumn('id', 'text', key)
    .addColumn('years', 'integer', required)
    .addColumn('cents', 'integer', required)
    .addColumn('currency', 'text', required)
    .addColumn('needsProof', 'integer', required)
    .execute();
  await db
    .insertInto('quotations')
    .values([
      { id: '1', years: 1, cents: 14_500, currency: 'USD', needsProof: 0 },
      { id: '2', years: 2, cents: 24_500, currency: 'USD', needsProof: 1 },
      { id: '3', years: 3, cents: 37_500, currency: 'USD', needsProof: 1 },
    ])
    .execute();
  await schema
    .createTable('orders')
    .addColumn('id', 'text', key)
    .addColumn('userId', 'text', user)
    .addColumn('number', 'integer', required)
    .addColumn('quotationId', 'text', required)
    .addColumn('years', 'integer', required)
    .addColumn('cents', 'integer', required)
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
    .addUniqueConstraint('ordersNumber', ['userId', 'number'])
    .execute();
  await schema
    .createTable('settings')
    .addColumn('name', 'text', key)
    .addColumn('value', 'text', required)
    .execute();
  await schema
    .createTable('feedback')
    .addColumn('id', 'text', key)
    .addColumn('userId', 'text', user)
    .addColumn('section', 'text', required)
    .addColumn('subSection', 'text')
    .addColumn('message', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();

  const indexes = [
    ['usersByRole', 'users', ['role']],
    ['verificationsByEmail', 'verifications', ['email']],
    ['linkTokensByUser', 'linkTokens', ['userId']],
    ['mailsByNextTry', 'mails', ['nextTryAt']],
    ['uploadsByOwner', 'uploads', ['ownerId']],
    ['ordersByStatus', 'orders', ['status', 'createdAt']],
  ] as const;
  for (const [name, table, columns] of indexes) {
    await schema
      .createIndex(name)
      .on(table)
      .columns([...columns])
      .execute();
  }
}
