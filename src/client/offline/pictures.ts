import ky from 'ky';
import { isOwnMedia } from '#domain/catalogue/media.ts';
import { isStockPhoto } from '#domain/preparation/posters/stock-photo.ts';
import { uploadIdOf } from '#domain/uploads/uploads.ts';
import { Store } from '../state/store.ts';
import type { Api } from './api.ts';
import { Refused, Unreachable, watchedBody } from './http.ts';
import { contentsOf, pathOf } from './media-cache.ts';
import type { MediaFacts } from './media-facts.ts';
import { withReopen } from './reopen.ts';
import { queuedFile } from './upload-sender.ts';
import type { DownloadRow, UserDb } from './user-db.ts';

const AT_ONCE = 3;
const STOCK_TIMEOUT_MS = 120_000;

export interface MediaContext {
  db: UserDb;
  api: Api;
  facts: MediaFacts;
  openCache: () => Promise<Cache>;
  /** Tells the worker and other tabs to look again. */
  onStored: () => void;
  /** Aborts when the user's data closes. Nothing is stored after that. */
  closed: AbortSignal;
}

interface Fetched {
  row: DownloadRow;
  content: Blob;
}

function canKeep(url: string): boolean {
  return isOwnMedia(url) || isStockPhoto(url);
}

/** Covers, captions, and the pictures and recordings that documents name: kept without being asked for. */
export class Pictures {
  /** Rises whenever some may have been stored. */
  readonly arrivals = new Store(0);
  /** Those that were asked for and not given, so that nothing need wait for them. */
  readonly refused = new Set<string>();

  constructor(private readonly context: MediaContext) {}

  /** Those that this device lacks, or holds in a replaced version. */
  async missing(urls: string[]): Promise<string[]> {
    const { db, facts, openCache } = this.context;
    if (!urls.length) return [];
    // The queue is read before the cache, since a picture that is being sent enters the cache
    // before it leaves the queue.
    const queued = await withReopen(db, () => db.uploads.toCollection().primaryKeys());
    const { files } = await contentsOf(await openCache());
    const rows = await withReopen(db, () => db.pictures.bulkGet(urls));
    return urls.filter((url, at) => {
      const row = rows[at];
      if (!canKeep(url) || queued.includes(uploadIdOf(url) ?? '')) return false;
      return !row || !files.has(pathOf(url)) || facts.supersedes(row);
    });
  }

  /**
   * A picture's bytes: from the upload queue, the cache or the server, in that order. Undefined if
   * the server does not have it, and Unreachable if that cannot be known.
   */
  async read(url: string): Promise<Blob | undefined> {
    const { db, openCache } = this.context;
    const id = uploadIdOf(url);
    const queued = id && (await queuedFile(db, id));
    if (queued) return queued;
    const cache = await openCache();
    const kept = await cache.match(pathOf(url));
    if (kept || !canKeep(url)) return kept?.blob();
    const fetched = await this.fetch(url);
    if (!fetched) return undefined;
    // A full disk must not keep it off the screen.
    await this.store(cache, [fetched]).catch(() => undefined);
    return fetched.content;
  }

  /** Fetches those that are missing or replaced. One that the server refuses is passed over. */
  async keep(urls: string[]): Promise<void> {
    const needed = await this.missing(urls);
    while (needed.length) {
      const asked = needed.splice(0, AT_ONCE);
      const some = await Promise.all(asked.map((url) => this.fetch(url)));
      for (const [at, url] of asked.entries()) if (!some[at]) this.refused.add(url);
      const fetched = some.filter((one) => one !== undefined);
      if (fetched.length) await this.store(await this.context.openCache(), fetched);
    }
  }

  /** Removes every one but these. */
  async keepOnly(urls: string[]): Promise<void> {
    const { db, openCache } = this.context;
    const unused = await withReopen(db, () => db.pictures.where('url').noneOf(urls).primaryKeys());
    if (!unused.length) return;
    const cache = await openCache();
    for (const url of unused) await cache.delete(pathOf(url));
    await withReopen(db, () => db.pictures.bulkDelete(unused));
  }

  private async store(cache: Cache, fetched: Fetched[]): Promise<void> {
    const { db, onStored } = this.context;
    for (const { row, content } of fetched) {
      const headers = { 'content-type': content.type };
      await cache.put(pathOf(row.url), new Response(content, { headers }));
    }
    await withReopen(db, () => db.pictures.bulkPut(fetched.map(({ row }) => row)));
    this.arrivals.set(this.arrivals.get() + 1);
    onStored();
  }

  private async ask(url: string): Promise<Response | undefined> {
    const { api, closed: signal } = this.context;
    if (isOwnMedia(url)) {
      return api
        .send(url, { signal })
        .catch((error: unknown) => (error instanceof Refused ? undefined : Promise.reject(error)));
    }
    // Another site gets no token, and its being down says nothing about Masar's server.
    const options = { credentials: 'omit', retry: 0, timeout: STOCK_TIMEOUT_MS, signal } as const;
    return ky(url, options).catch(() => undefined);
  }

  private async fetch(url: string): Promise<Fetched | undefined> {
    const response = await this.ask(url);
    if (!response) return undefined;
    const type = response.headers.get('content-type') ?? '';
    if (!/^(image\/|text\/vtt|audio\/wav)/.test(type)) {
      await response.body?.cancel();
      // An HTML reply comes from a Wi-Fi portal. Any other reply that is no picture is a mistake in
      // the catalogue.
      if (type.startsWith('text/html')) throw new Unreachable();
      return undefined;
    }
    const body = await new Response(watchedBody(response)).arrayBuffer();
    const row = { url, bytes: body.byteLength, etag: response.headers.get('etag') };
    return { row, content: new Blob([body], { type }) };
  }
}
