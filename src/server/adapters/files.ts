import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Context } from 'hono';
import type { Config } from '../config.ts';
import { sendFile } from '../http/send-file.ts';

/** Where uploads are kept. The server makes every name, and a file never changes. */
export interface Files {
  save(name: string, bytes: Uint8Array): Promise<void>;
  send(c: Context, name: string, type: string): Promise<Response>;
  remove(name: string): Promise<void>;
}

export function createFiles(config: Config): Files {
  const folder = join(config.MASAR_DATA_DIR, 'uploads');
  return {
    async save(name, bytes) {
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, name), bytes, { flush: true });
    },
    send: (c, name, type) => sendFile(c, { path: join(folder, name), type, etag: `"${name}"` }),
    remove: (name) => rm(join(folder, name), { force: true }),
  };
}
