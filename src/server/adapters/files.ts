import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Context } from 'hono';
import { notFound } from '#domain/app-error.ts';
import type { Config } from '../config.ts';
import { sendBytes } from '../http/send-file.ts';
import { reasonOf, StartupError } from '../startup-error.ts';
import type { FileStore } from './file-store.ts';
import { folderStore } from './folder-store.ts';

export interface Files extends FileStore {
  /** Answers a request for a file, honouring Range and ETag. */
  send(c: Context, name: string, type: string): Promise<Response>;
}

export async function createFiles(config: Config): Promise<Files> {
  // The AWS SDK takes 23 MB, so it is loaded only for a bucket.
  const store = config.bucket
    ? (await import('./s3-store.ts')).s3Store(config.bucket)
    : folderStore(join(config.MASAR_DATA_DIR, 'uploads'));
  return {
    ...store,
    async send(c, name, type) {
      const size = await store.sizeOf(name);
      if (size === undefined) throw notFound();
      return sendBytes(c, {
        size,
        type,
        etag: `"${name}"`,
        read: (start, end) => store.read(name, { start, end }),
      });
    },
  };
}

const suspects: Record<string, string> = {
  NoSuchBucket: 'S3_BUCKET',
  InvalidAccessKeyId: 'S3_ACCESS_KEY_ID',
  SignatureDoesNotMatch: 'S3_SECRET_ACCESS_KEY',
  AuthorizationHeaderMalformed: 'S3_REGION',
  PermanentRedirect: 'S3_REGION',
  AccessDenied: 'that S3_ACCESS_KEY_ID may list, read, write and delete in S3_BUCKET',
};

/** Stops a command whose store cannot be used, and names the setting to look at. */
export async function checkFiles(config: Config): Promise<void> {
  const files = await createFiles(config);
  // No upload can have this name, so a backup taken meanwhile leaves it out.
  const probe = `.probe-${randomUUID()}`;
  try {
    await Readable.from(files.list()).some(() => true);
    await files.save(probe, Buffer.from('probe'));
    const read = await text(files.read(probe)).finally(() => files.remove(probe));
    if (read !== 'probe') throw new Error('a file came back changed');
  } catch (error) {
    const named = error instanceof Error && suspects[error.name];
    const suspect = config.bucket ? named || 'S3_ENDPOINT' : 'MASAR_DATA_DIR';
    throw new StartupError(`Cannot keep files (${reasonOf(error)}). Check ${suspect}.`);
  }
}
