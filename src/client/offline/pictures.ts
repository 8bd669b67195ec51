import { isOwnMedia } from '#domain/catalogue/media.ts';
import type { Api } from './api.ts';
import { Refused, Unreachable, watchedBody } from './http.ts';
import { contentsOf, pathOf } from './media-cache.ts';
import type { MediaFacts } from './media-facts.ts';
import { withReopen } from './reopen.ts';
import type { DownloadRow, UserDb } from './user-db.ts';

const AT_ONCE = 3;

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

/** Covers and captions: small files that are kept without being asked for. */
export class Pictures {
  constructor(private readonly context: MediaContext) {}

  /** Fetches those that are missing or replaced. One that the server refuses is passed over. */
  async keep(urls: string[]): Promise<void> {
    const { db, facts, openCache, onStored } = this.context;
    if (!urls.length) return;
    const cache = await openCache();
    const { files } = await contentsOf(cache);
    const rows = await withReopen(db, () => db.pictures.bulkGet(urls));
    const needed = urls.filter((url, at) => {
      const row = rows[at];
      return isOwnMedia(url) && (!row || !files.has(pathOf(url)) || facts.supersedes(row));
    });
    const stored: DownloadRow[] = [];
    try {
      while (needed.length) {
        const some = needed.splice(0, AT_ONCE).map((url) => this.fetch(cache, url));
        stored.push(...(await Promise.all(some)).flat());
      }
    } finally {
      if (stored.length) {
        await withReopen(db, () => db.pictures.bulkPut(stored));
        onStored();
      }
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

  private async fetch(cache: Cache, url: string): Promise<DownloadRow[]> {
    const response = await this.context.api
      .send(url, { signal: this.context.closed })
      .catch((error: unknown) => (error instanceof Refused ? undefined : Promise.reject(error)));
    if (!response) return [];
    const type = response.headers.get('content-type') ?? '';
    if (!/^(image\/|text\/vtt)/.test(type)) {
      await response.body?.cancel();
      // A page is a Wi-Fi portal's answer. Anything else is a mistake in the catalogue.
      if (type.startsWith('text/html')) throw new Unreachable();
      return [];
    }
    const body = await new Response(watchedBody(response)).arrayBuffer();
    await cache.put(pathOf(url), new Response(body, { headers: { 'content-type': type } }));
    return [{ url, bytes: body.byteLength, etag: response.headers.get('etag') }];
  }
}
