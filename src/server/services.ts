import { randomUUID } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Logger, pino, stdSerializers } from 'pino';
import { createFiles, type Files } from './adapters/files.ts';
import { openPayments, type Payments } from './adapters/payments.ts';
import { loadTokens, type Tokens } from './auth/tokens.ts';
import type { Config } from './config.ts';
import { openDatabase } from './db/connection.ts';
import type { Db } from './db/schema.ts';
import { DocumentCache } from './documents/cache.ts';
import { openPokes, type Pokes } from './documents/pokes.ts';
import { VersionToken } from './documents/versions.ts';
import { seedCatalogue } from './features/catalogue/store.ts';
import { type Mailer, openMailer } from './mail/mailer.ts';
import { reasonOf, StartupError } from './startup-error.ts';
import { StorageHealth } from './storage-health.ts';

export interface World {
  now: () => number;
  newId: () => string;
}

/** Everything that a route may use. Tests pass their own clock and ids. */
export interface Services extends World {
  config: Config;
  db: Db;
  log: Logger;
  tokens: Tokens;
  pokes: Pokes;
  cache: DocumentCache;
  versionToken: VersionToken;
  storage: StorageHealth;
  mailer: Mailer;
  files: Files;
  /** Undefined where card payment is not set up. */
  payments: Payments | undefined;
  close(): Promise<void>;
}

export async function checkWritable(folder: string): Promise<void> {
  const probe = join(folder, `.probe-${randomUUID()}`);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(probe, '');
    await rm(probe);
  } catch (error) {
    throw new StartupError(
      `Cannot write to the data folder ${folder} (${reasonOf(error)}). Set MASAR_DATA_DIR to a writable one.`,
    );
  }
}

/** A driver's error can quote the row that it refused, so only these fields are logged. */
function safeError(error: Error): Record<string, unknown> {
  const { type, message, stack, code } = stdSerializers.err(error);
  return { type, message, stack, code };
}

export async function openServices(config: Config, world: Partial<World> = {}): Promise<Services> {
  const { now = Date.now, newId = randomUUID } = world;
  await checkWritable(config.MASAR_DATA_DIR);
  const log = pino({ level: config.MASAR_LOG_LEVEL, serializers: { err: safeError } });
  const db = await openDatabase(config, log);
  await seedCatalogue(db);
  const tokens = await loadTokens(db, now);
  const pokes = await openPokes(db, config.DATABASE_URL, log);
  const payments = await openPayments(config);
  const mailer = openMailer(db, config, log, now);
  const files = await createFiles(config);
  const close = async (): Promise<void> => {
    await mailer.close();
    await pokes.close();
    await db.destroy();
  };
  const memory = {
    cache: new DocumentCache(),
    versionToken: new VersionToken(newId),
    storage: new StorageHealth(now),
  };
  return { config, db, log, tokens, pokes, ...memory, mailer, files, payments, now, newId, close };
}
