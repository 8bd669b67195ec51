import { join } from 'node:path';
import { CamelCasePlugin, type Dialect, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Config } from '../config.ts';
import { reasonOf, StartupError } from '../startup-error.ts';
import { migrate } from './migrate.ts';
import type { Db, Tables } from './schema.ts';
import { EmbeddedDialect } from './sqlite.ts';

function postgres(connectionString: string, log: Logger): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10_000 });
  // Without listeners a dropped connection, idle or in use, would end the process.
  const dropped = (err: Error): void => log.warn({ err }, 'database connection dropped');
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', dropped));
  return new PostgresDialect({ pool });
}

/** Opens PostgreSQL if `DATABASE_URL` is set, else the embedded database, and migrates it. */
export async function openDatabase(config: Config, log: Logger): Promise<Db> {
  const file = join(config.MASAR_DATA_DIR, 'masar.db');
  const db = new Kysely<Tables>({
    dialect: config.DATABASE_URL ? postgres(config.DATABASE_URL, log) : new EmbeddedDialect(file),
    plugins: [new CamelCasePlugin()],
  });
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy().catch(() => undefined);
    if (error instanceof StartupError) throw error;
    const where = config.DATABASE_URL ? 'at DATABASE_URL' : file;
    throw new StartupError(`Cannot open the database ${where}: ${reasonOf(error)}.`);
  }
}
