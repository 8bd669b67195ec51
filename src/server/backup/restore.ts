import { sql } from 'kysely';
import { checkFiles, createFiles } from '../adapters/files.ts';
import type { Config } from '../config.ts';
import { chunks } from '../db/chunks.ts';
import { openDatabase } from '../db/connection.ts';
import { withInstalledDatabase } from '../db/installed.ts';
import { migrationNames, replayMigrations } from '../db/migrate.ts';
import type { Db } from '../db/schema.ts';
import { checkWritable } from '../services.ts';
import { StartupError } from '../startup-error.ts';
import type { Row } from './format.ts';
import { tablesAfter } from './layout.ts';
import { type Backup, partsOf, verifyBackup } from './read-backup.ts';

async function insertRows(db: Db, table: string, rows: Row[]): Promise<void> {
  const anyTable = db.withoutPlugins().withTables<Record<string, Row>>();
  for (const some of chunks(rows, 500)) await anyTable.insertInto(table).values(some).execute();
}

/** Builds the tables as the backup's release had them, fills them, and migrates from there. */
async function replaceTables(tx: Db, file: string, migrations: string[]): Promise<void> {
  for (const table of (await tablesAfter(migrationNames)).toReversed()) {
    await sql`drop table ${sql.id(table)}`.execute(tx);
  }
  await replayMigrations(tx, migrations);
  // Migrations add starter rows, such as prices, which the operator may have removed since.
  for (const table of (await tablesAfter(migrations)).toReversed()) {
    await sql`delete from ${sql.id(table)}`.execute(tx);
  }
  for await (const part of partsOf(file)) {
    if (part.is === 'file') break;
    if (part.is === 'rows') await insertRows(tx, part.table, await part.read());
  }
  await replayMigrations(
    tx,
    migrationNames.filter((name) => !migrations.includes(name)),
  );
}

async function refuseUnlessEmpty(config: Config, strayFiles: number): Promise<void> {
  const { accounts = 0 } =
    (await withInstalledDatabase(config, (db) =>
      db.selectFrom('users').select(db.fn.countAll<number>().as('accounts')).executeTakeFirst(),
    )) ?? {};
  if (!accounts && !strayFiles) return;
  throw new StartupError(
    `The target is not empty (accounts ${accounts}, other files ${strayFiles}). Add --force to replace all that it holds with the backup.`,
  );
}

/** Until its one transaction commits it has only added files, so it can always be run again. */
export async function restore(
  config: Config,
  file: string,
  { force }: { force: boolean },
): Promise<Backup> {
  const backup = await verifyBackup(file);
  await checkWritable(config.MASAR_DATA_DIR);
  await checkFiles(config);
  const files = await createFiles(config);
  const strays: string[] = [];
  for await (const name of files.list()) if (!backup.files.has(name)) strays.push(name);
  if (!force) await refuseUnlessEmpty(config, strays.length);

  const db = await openDatabase(config);
  try {
    for await (const part of partsOf(file)) {
      if (part.is === 'file') await files.save(part.name, part.content);
    }
    await db.transaction().execute((tx) => replaceTables(tx, file, backup.manifest.migrations));
  } finally {
    await db.destroy();
  }
  for (const name of strays) await files.remove(name);
  return backup;
}
