import { looseParts, type Transfer, transfer } from './download-transfer.ts';
import {
  type CacheContents,
  contentsOf,
  deleteFile,
  deleteParts,
  endOf,
  pathOf,
  partsWithoutGap,
} from './media-cache.ts';
import type { MediaContext, Pictures } from './pictures.ts';
import { isQuotaError, withReopen } from './reopen.ts';
import type { DownloadRow } from './user-db.ts';

/** Left free for the outbox, which must never lose its place to a download. */
const RESERVED_BYTES = 10_000_000;

export interface DownloadContext extends MediaContext {
  pictures: Pictures;
  locks: Pick<LockManager, 'request'>;
  estimate: () => Promise<StorageEstimate>;
  random: () => number;
}

function isWhole({ url, bytes, etag, inParts }: DownloadRow, cache: CacheContents): boolean {
  const run = partsWithoutGap(cache.parts.get(pathOf(url)) ?? [], etag ?? '');
  return cache.files.has(pathOf(url)) && (!inParts || endOf(run) === bytes);
}

/** The addresses of the recorded files that the cache no longer holds whole. */
export async function evictedAmong(
  { openCache }: DownloadContext,
  rows: DownloadRow[],
): Promise<Set<string>> {
  if (rows.length === 0) return new Set();
  const cache = await contentsOf(await openCache());
  return new Set(rows.filter((row) => !isWhole(row, cache)).map(({ url }) => url));
}

/** One tab at a time writes a file. */
export async function inTurn(
  { locks, db }: DownloadContext,
  url: string,
  signal: AbortSignal | undefined,
  work: () => Promise<void>,
): Promise<void> {
  await locks.request(`download ${db.name} ${url}`, { signal }, work);
}

export function checkRoom({ quota = Infinity, usage = 0 }: StorageEstimate, bytes: number): void {
  if (quota - usage < bytes + RESERVED_BYTES)
    throw new DOMException('No room for the download', 'QuotaExceededError');
}

/** Fetches a file and records it. On a full disk the half file goes. Call it `inTurn`. */
export async function storeFile(
  context: DownloadContext,
  file: Pick<Transfer, 'url' | 'old' | 'signal' | 'onProgress'>,
): Promise<DownloadRow> {
  const { db, api, openCache } = context;
  const { url, old } = file;
  const cache = await openCache();
  try {
    const row = await transfer({
      ...file,
      api,
      cache,
      checkRoom: async (bytes) => checkRoom(await context.estimate(), bytes),
    });
    await withReopen(db, () => db.downloads.put(row));
    return row;
  } catch (error) {
    if (isQuotaError(error)) {
      if (old) await deleteParts(cache, await looseParts(cache, url, old));
      else await deleteFile(cache, url);
    }
    throw error;
  }
}

/** Removes sets and files at once, without waiting for a tab that is writing one. */
export async function dropSets(
  { db, openCache }: DownloadContext,
  sources: string[],
  urls: string[],
): Promise<void> {
  const cache = await openCache();
  // Files first: on a full disk, that makes room for the database's own write.
  for (const url of urls) await deleteFile(cache, url);
  await withReopen(db, () =>
    db.transaction('rw', db.downloadSets, db.downloads, async () => {
      await db.downloadSets.bulkDelete(sources);
      await db.downloads.bulkDelete(urls);
    }),
  );
}

/** Waits for any tab that is still writing a file, and removes what it left. */
export function eraseFile(context: DownloadContext, cache: Cache, url: string): Promise<void> {
  const { db } = context;
  return inTurn(context, url, undefined, async () => {
    await deleteFile(cache, url);
    await withReopen(db, () => db.downloads.delete(url));
  });
}
