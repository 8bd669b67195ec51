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
    .createTable('secrets')
    .addColumn('name', 'text', key)
    .addColumn('value', 'text', required)
    .execute();
  await schema
    .createTable('users')
    .addColumn('id', 'text', key)
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('passwordHash', 'text', required)
    .addColumn('role', 'text', required)
    .addColumn('demo', 'integer', required)
    .addColumn('subscriptionEndsAt', 'bigint')
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await schema
    .createTable('signIns')
    .addColumn('id', 'text', key)
    .addColumn('userId', 'text', user)
    .addColumn('deviceId', 'text', required)
    .addColumn('deviceName', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('lastUsedAt', 'bigint', required)
    .addUniqueConstraint('signInsDevice', ['userId', 'deviceId'])
    .execute();
  await schema
    .createTable('linkTokens')
    .addColumn('hash', 'text', key)
    .addColumn('userId', 'text', user)
    .addColumn('purpose', 'text', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();
  await schema
    .createTable('rateLimits')
    .addColumn('key', 'text', key)
    .addColumn('points', 'integer', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();
  await schema
    .createTable('documents')
    .addColumn('id', 'text', key)
    .addColumn('kind', 'text', required)
    .addColumn('ownerId', 'text', user)
    .addColumn('version', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('updatedAt', 'bigint', required)
    .addColumn('deletedAt', 'bigint')
    .addColumn('oldestTrashAt', 'bigint')
    // Last, so that SQLite reads the other columns without walking the body's overflow pages.
    .addColumn('body', 'text')
    .execute();
  await schema
    .createTable('documentIds')
    .addColumn('id', 'text', key)
    // No foreign key: an id is claimed before its new document is written.
    .addColumn('documentId', 'text', required)
    .execute();
  await schema
    .createTable('documentVersions')
    .addColumn('documentId', 'text', document)
    .addColumn('version', 'text', required)
    .addPrimaryKeyConstraint('documentVersionsKey', ['documentId', 'version'])
    .execute();
  await schema
    .createTable('changeKeys')
    .addColumn('userId', 'text', user)
    .addColumn('key', 'text', required)
    .addColumn('fingerprint', 'text', required)
    .addColumn('outcome', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addPrimaryKeyConstraint('changeKeysKey', ['userId', 'key'])
    .execute();
  await schema
    .createTable('catalogueItems')
    .addColumn('kind', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('data', 'text', required)
    .addPrimaryKeyConstraint('catalogueItemsKey', ['kind', 'id'])
    .execute();

  const indexes = [
    ['documentsByOwner', 'documents', ['ownerId', 'kind']],
    ['documentsByTrash', 'documents', ['oldestTrashAt']],
    ['documentIdsByDocument', 'documentIds', ['documentId']],
    ['changeKeysByAge', 'changeKeys', ['createdAt']],
  ] as const;
  for (const [name, table, columns] of indexes) {
    await schema
      .createIndex(name)
      .on(table)
      .columns([...columns])
      .execute();
  }
}
