import { Store } from '../state/store.ts';
import type { Api } from './api.ts';
import { Refused, Unreachable, watchedBody } from './http.ts';
import { isQuotaError, withReopen } from './reopen.ts';
import type { UserDb } from './user-db.ts';

export type DownloadFailure = 'offline' | 'full' | 'refused';

export type Download =
  | { status: 'done'; bytes: number }
  | { status: 'active'; fraction: number }
  | { status: 'failed'; failure: DownloadFailure };

export function mediaCacheName(storage: string): string {
  return `masar-media-${storage}`;
}

/** The paths of the files in a cache. */
export async function pathsIn(cache: Cache): Promise<Set<string>> {
  return new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
}

function failureOf(error: unknown): DownloadFailure {
  if (isQuotaError(error)) return 'full';
  return error instanceof Refused ? 'refused' : 'offline';
}

interface DownloadContext {
  db: UserDb;
  api: Api;
  openCache: () => Promise<Cache>;
  onStored: () => void;
}

/** Whole files kept for offline use, one at a time, each under its own address. */
export class Downloads {
  /** By address. A file that was never asked for has no entry. */
  readonly state = new Store<ReadonlyMap<string, Download>>(new Map());
  private readonly active = new Map<string, AbortController>();
  private queue = Promise.resolve();

  constructor(private readonly context: DownloadContext) {}

  /** Reads what is here. A file that the browser has evicted does not count. */
  async load(): Promise<void> {
    const { db, openCache } = this.context;
    const rows = await withReopen(db, () => db.downloads.toArray());
    const present = rows.length ? await pathsIn(await openCache()) : new Set();
    const next = new Map([...this.state.get()].filter(([, { status }]) => status !== 'done'));
    for (const { url, bytes } of rows)
      if (present.has(url)) next.set(url, { status: 'done', bytes });
    this.state.set(next);
  }

  has(url: string): boolean {
    return this.state.get().get(url)?.status === 'done';
  }

  add(urls: string[]): void {
    for (const url of urls) {
      if (this.has(url) || this.active.has(url)) continue;
      const controller = new AbortController();
      this.active.set(url, controller);
      this.show(url, { status: 'active', fraction: 0 });
      this.queue = this.queue.then(async () => {
        const result = await this.fetch(url, controller.signal).catch(
          (error: unknown): Download => ({ status: 'failed', failure: failureOf(error) }),
        );
        if (controller.signal.aborted) return;
        this.active.delete(url);
        this.show(url, result);
      });
    }
  }

  cancel(urls: Iterable<string> = [...this.active.keys()]): void {
    for (const url of urls) {
      this.active.get(url)?.abort();
      if (this.active.delete(url)) this.show(url, undefined);
    }
  }

  async remove(urls: string[]): Promise<void> {
    const { db, openCache, onStored } = this.context;
    this.cancel(urls);
    const cache = await openCache();
    // Files first: on a full disk, that makes room for the database's own write.
    for (const url of urls) await cache.delete(url);
    for (const url of urls) this.show(url, undefined);
    await withReopen(db, () => db.downloads.bulkDelete(urls));
    onStored();
  }

  private async fetch(url: string, signal: AbortSignal): Promise<Download> {
    const { db, api, openCache, onStored } = this.context;
    signal.throwIfAborted();
    const response = await api.send(url, { signal });
    const type = response.headers.get('content-type') ?? '';
    const bytes = Number(response.headers.get('content-length'));
    if (response.status !== 200 || !/^(audio|video|image)\//.test(type) || !bytes)
      throw new Unreachable();

    let received = 0;
    let shown = 0;
    const body = watchedBody(response, (count) => {
      received += count;
      if (signal.aborted || received - shown < bytes / 50) return;
      shown = received;
      this.show(url, { status: 'active', fraction: received / bytes });
    });
    const cache = await openCache();
    try {
      const headers = {
        'content-type': type,
        'content-length': String(bytes),
        'accept-ranges': 'bytes',
      };
      await cache.put(url, new Response(body, { headers }));
      if (received !== bytes) throw new Unreachable();
      signal.throwIfAborted();
      await withReopen(db, () =>
        db.downloads.put({ url, bytes, etag: response.headers.get('etag') }),
      );
    } catch (error) {
      await cache.delete(url);
      throw error;
    }
    onStored();
    return { status: 'done', bytes };
  }

  private show(url: string, download: Download | undefined): void {
    const next = new Map(this.state.get());
    if (download) next.set(url, download);
    else next.delete(url);
    this.state.set(next);
  }
}
