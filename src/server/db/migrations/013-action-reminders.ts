import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const name of ['actionsFrom', 'actionsAt']) {
    await schema
      .alterTable('reminders')
      .addColumn(name, 'bigint', (column) => column.notNull().defaultTo(0))
      .execute();
  }
  await schema.createIndex('remindersByActions').on('reminders').column('actionsAt').execute();
}
