import * as v from 'valibot';
import { type MediaFact, mediaFact } from '#domain/catalogue/media.ts';
import { Store } from '../state/store.ts';
import type { Api } from './api.ts';
import { withReopen } from './reopen.ts';
import type { UserDb } from './user-db.ts';

/** What the server says of its files: sizes to show, and tags that tell of a replaced one. */
export class MediaFacts {
  readonly state = new Store<ReadonlyMap<string, MediaFact>>(new Map());
  private listed = false;
  private readonly asked = new Set<string>();

  constructor(
    private readonly db: UserDb,
    private readonly api: Api,
  ) {}

  /** The last list, so that sizes show at once and offline. */
  async load(): Promise<void> {
    const row = await withReopen(this.db, () => this.db.catalogue.get('files'));
    this.add(row?.items.filter((item) => v.is(mediaFact, item)) ?? []);
  }

  /** It never rejects: without an answer, the last list stands. */
  async refresh(): Promise<void> {
    const facts = await this.api.json('/media/files', v.array(mediaFact)).catch(() => undefined);
    if (!facts) return;
    this.listed = true;
    this.add(facts);
    await this.db.catalogue.put({ id: 'files', etag: null, items: facts }).catch(() => undefined);
  }

  get isListed(): boolean {
    return this.listed;
  }

  /** Asks about files that the list leaves out, which are an operator's uploads. */
  async measure(urls: string[]): Promise<void> {
    for (const url of urls) {
      if (!this.listed || !url.startsWith('/media/uploads/') || this.asked.has(url)) continue;
      this.asked.add(url);
      const headers = (await this.api.send(url, { method: 'HEAD' }).catch(() => null))?.headers;
      const [bytes, etag] = [Number(headers?.get('content-length')), headers?.get('etag')];
      if (bytes && etag && /^(audio|video)\//.test(headers?.get('content-type') ?? ''))
        this.add([{ url, bytes, etag }]);
    }
  }

  /** Whether the server has another version than this one. A proxy may have weakened the tag. */
  supersedes({ url, etag }: { url: string; etag: string | null }): boolean {
    // A stored list may be older than the file.
    const current = this.listed ? this.state.get().get(url)?.etag : undefined;
    return current !== undefined && etag !== null && etag.replace(/^W\//, '') !== current;
  }

  /** Records the size and tag of a file that has just arrived, which are newer than the list's. */
  arrived({ url, bytes, etag }: { url: string; bytes: number; etag: string | null }): void {
    if (etag && this.supersedes({ url, etag }))
      this.add([{ url, bytes, etag: etag.replace(/^W\//, '') }]);
  }

  private add(facts: MediaFact[]): void {
    const added = facts.map((fact) => [fact.url, fact] as const);
    this.state.set(new Map([...this.state.get(), ...added]));
  }
}
