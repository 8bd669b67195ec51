import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getMimeType, mimes } from 'hono/utils/mime';
import { etagOf } from '../../../http/conditional.ts';

export interface CommittedFile {
  path: string;
  type: string;
  bytes: number;
  etag: string;
}

/** By address. A file is read when first asked for. */
export type CommittedFiles = Map<string, () => Promise<CommittedFile>>;

const types = { ...mimes, m4a: 'audio/mp4', ogg: 'audio/ogg', vtt: 'text/vtt; charset=utf-8' };

/** The nearest `content/media` above this module: the sources' own, or the copy in `dist`. */
function nearestFolder(from = dirname(fileURLToPath(import.meta.url))): string | undefined {
  const folder = join(from, 'content', 'media');
  if (existsSync(folder)) return folder;
  return existsSync(join(from, 'package.json')) || dirname(from) === from
    ? undefined
    : nearestFolder(dirname(from));
}

/** The tag comes from the content, so a rebuild or a second server makes no device fetch it again. */
async function describe(path: string): Promise<CommittedFile> {
  const content = await readFile(path);
  const type = getMimeType(path, types) ?? 'application/octet-stream';
  return { path, type, bytes: content.length, etag: etagOf(content) };
}

/** The covers and videos that ship with the product. No other path on the disk has an address. */
export function committedFiles(folder = nearestFolder()): CommittedFiles {
  const files: CommittedFiles = new Map();
  if (!folder) return files;
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    let described: Promise<CommittedFile> | undefined;
    const url = `/media/catalogue/${relative(folder, path).replaceAll(sep, '/')}`;
    files.set(url, () => (described ??= describe(path)));
  }
  return files;
}
