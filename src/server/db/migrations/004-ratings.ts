import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('ratings')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('userId', 'text', (column) =>
      column.notNull().references('users.id').onDelete('cascade'),
    )
    .addColumn('entityName', 'text', (column) => column.notNull())
    .addColumn('entityId', 'text', (column) => column.notNull())
    .addColumn('rating', 'integer', (column) => column.notNull())
    .addColumn('createdAt', 'bigint', (column) => column.notNull())
    .addColumn('updatedAt', 'bigint', (column) => column.notNull())
    .addColumn('description', 'text')
    .addUniqueConstraint('ratingsAuthor', ['userId', 'entityName', 'entityId'])
    .execute();
  await schema
    .createIndex('ratingsByItem')
    .on('ratings')
    .columns(['entityName', 'entityId', 'rating'])
    .execute();
}
