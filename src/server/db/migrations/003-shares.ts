import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

type Column = ColumnDefinitionBuilder;
const key = (column: Column): Column => column.primaryKey().notNull();
const required = (column: Column): Column => column.notNull();
const user = (column: Column): Column =>
  column.notNull().references('users.id').onDelete('cascade');
const document = (column: Column): Column =>
  column.notNull().references('documents.id').onDelete('cascade');

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('shares')
    .addColumn('id', 'text', key)
    .addColumn('documentId', 'text', document)
    .addColumn('userId', 'text', user)
    .addColumn('permission', 'text', required)
    .addColumn('approval', 'text', required)
    .addColumn('seen', 'integer', required)
    .addColumn('roundId', 'text')
    .addColumn('createdAt', 'bigint', required)
    .addUniqueConstraint('sharesRecipient', ['documentId', 'userId'])
    .execute();
  await schema
    .createTable('shareRounds')
    .addColumn('documentId', 'text', (column) => document(column).primaryKey())
    .addColumn('id', 'text', required)
    .addColumn('reached', 'integer', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await schema
    .createTable('copies')
    .addColumn('id', 'text', key)
    .addColumn('documentId', 'text', document)
    .addColumn('userId', 'text', user)
    .addColumn('version', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('approval', 'text', required)
    .addColumn('seen', 'integer', required)
    .addColumn('acceptedAs', 'text')
    .addColumn('createdAt', 'bigint', required)
    .addUniqueConstraint('copiesRecipient', ['documentId', 'userId'])
    .execute();
  await schema
    .createTable('copyContents')
    .addColumn('documentId', 'text', document)
    .addColumn('version', 'text', required)
    .addColumn('data', 'text', required)
    .addPrimaryKeyConstraint('copyContentsKey', ['documentId', 'version'])
    .execute();
  await schema.createIndex('sharesByUser').on('shares').column('userId').execute();
  await schema.createIndex('copiesByUser').on('copies').column('userId').execute();
}
