import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

type Column = ColumnDefinitionBuilder;
const key = (column: Column): Column => column.primaryKey().notNull();
const required = (column: Column): Column => column.notNull();
const off = (column: Column): Column => column.notNull().defaultTo(0);
const document = (column: Column): Column =>
  column.notNull().references('documents.id').onDelete('cascade');

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('shares').addColumn('followed', 'integer', off).execute();
  await schema.alterTable('copies').addColumn('follow', 'integer', off).execute();
  await schema.alterTable('copies').addColumn('startOn', 'text').execute();
  await schema.alterTable('reminders').addColumn('comments', 'integer', off).execute();
  await schema.alterTable('reminders').addColumn('commentsAt', 'bigint').execute();
  await schema.createIndex('remindersByComments').on('reminders').column('commentsAt').execute();

  await schema
    .createTable('comments')
    .addColumn('documentId', 'text', (column) => document(column).primaryKey())
    .addColumn('planId', 'text', required)
    .addColumn('readerId', 'text', required)
    .execute();
  await schema
    .createIndex('commentsByPlan')
    .on('comments')
    .columns(['planId', 'readerId'])
    .execute();
  await schema.createIndex('commentsByReader').on('comments').column('readerId').execute();

  await schema
    .createTable('invitations')
    .addColumn('id', 'text', key)
    .addColumn('documentId', 'text', document)
    .addColumn('email', 'text', required)
    .addColumn('emailHash', 'text', required)
    .addColumn('version', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('follow', 'integer', required)
    .addColumn('startOn', 'text')
    .addColumn('createdAt', 'bigint', required)
    .addUniqueConstraint('invitationsAddress', ['documentId', 'email'])
    .execute();
  await schema.createIndex('invitationsByHash').on('invitations').column('emailHash').execute();
  await schema
    .createTable('invitees')
    .addColumn('emailHash', 'text', key)
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .addColumn('refused', 'integer', required)
    .addColumn('mailedAt', 'bigint', required)
    .execute();
}
