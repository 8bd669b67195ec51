import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { S3 } from '@aws-sdk/client-s3';
import pg from 'pg';
import { runSql } from './run-sql.ts';

// Reads an installation straight from its drivers, and shares no code with backups.

/** Runs a statement on the database that these settings name. */
export async function query(env, statement) {
  if (!env.DATABASE_URL) return runSql({ env }, statement);
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const client = new pg.Client({ connectionString: env.DATABASE_URL, types });
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** Every row of every table but the record of migrations, in one order on both databases. */
export async function storedRows(env) {
  const tables = await query(
    env,
    env.DATABASE_URL
      ? "select tablename as name from pg_tables where schemaname = 'public'"
      : "select name from sqlite_master where type = 'table'",
  );
  const rows = {};
  for (const { name } of tables.filter((table) => !table.name.startsWith('kysely'))) {
    const all = await query(env, `select * from ${name}`);
    rows[name] = all.map((row) => JSON.stringify(row)).sort();
  }
  return rows;
}

async function filesOf(env) {
  if (!env.S3_BUCKET) {
    const folder = join(env.MASAR_DATA_DIR, 'uploads');
    return [await readdir(folder), (name) => readFile(join(folder, name))];
  }
  const credentials = {
    accessKeyId: env.S3_ACCESS_KEY_ID,
    secretAccessKey: env.S3_SECRET_ACCESS_KEY,
  };
  const s3 = new S3({
    endpoint: env.S3_ENDPOINT,
    region: 'us-east-1',
    forcePathStyle: true,
    credentials,
  });
  const { S3_BUCKET: Bucket, S3_PREFIX: Prefix } = env;
  const { Contents = [] } = await s3.listObjectsV2({ Bucket, Prefix });
  return [
    Contents.map(({ Key }) => Key.slice(Prefix.length)),
    async (name) =>
      (await s3.getObject({ Bucket, Key: Prefix + name })).Body.transformToByteArray(),
  ];
}

/** Each file's hash, by name. */
export async function storedFiles(env) {
  const [names, read] = await filesOf(env);
  const hashes = {};
  for (const name of names)
    hashes[name] = createHash('sha256')
      .update(await read(name))
      .digest('hex');
  return hashes;
}
