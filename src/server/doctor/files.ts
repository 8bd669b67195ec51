import { statfs } from 'node:fs/promises';
import { checkFiles, createFiles } from '../adapters/files.ts';
import type { Config } from '../config.ts';
import type { Db } from '../db/schema.ts';
import { checkWritable } from '../services.ts';
import { ifCurrent } from './database.ts';
import { advice, fault, type Findings, ok } from './finding.ts';

const LOW_DISK_MB = 2000;

async function namedFiles(db: Db): Promise<string[]> {
  const assets = db.selectFrom('assets').select('name as file');
  const rows = await db.selectFrom('uploads').select('file').unionAll(assets).execute();
  return rows.map(({ file }) => file);
}

export async function* checkStoredFiles(config: Config): Findings {
  const { MASAR_DATA_DIR: folder, bucket } = config;
  await checkWritable(folder);
  await checkFiles(config);
  yield ok(
    `A file can be saved, read and removed in ${bucket ? `the bucket ${config.S3_BUCKET}` : folder}.`,
  );

  const { bavail, bsize } = await statfs(folder);
  const free = Math.floor((bavail * bsize) / 1e6);
  if (free < LOW_DISK_MB) yield advice(`Only ${free} MB are free in ${folder}. Make room.`);
  if (config.DATABASE_URL && !bucket) {
    yield advice('Before you add a second server, set S3_BUCKET or let them share this folder.');
  }

  const missing = new Set(await ifCurrent(config, namedFiles));
  for await (const name of (await createFiles(config)).list()) missing.delete(name);
  if (missing.size) {
    const [example] = missing;
    yield fault(
      `The store lacks ${missing.size} of the uploads, such as ${example}. Check MASAR_DATA_DIR, S3_BUCKET and S3_PREFIX: files move only by backup and restore.`,
    );
  }
}
