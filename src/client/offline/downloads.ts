import { Store } from '../state/store.ts';
import { type DownloadFailure, DownloadQueue, failureOf, type Progress } from './download-queue.ts';
import {
  type DownloadContext,
  dropSets,
  eraseFile,
  evictedAmong,
  inTurn,
  storeFile,
} from './download-storage.ts';
import { LOOPS_PATH } from './endless-file.ts';
import { Unreachable } from './http.ts';
import { contentsOf, pathOf } from './media-cache.ts';
import { withReopen } from './reopen.ts';
import { heldBy, holdersOf, onlyIn, urlsOf } from './set-files.ts';
import type { DownloadRow, DownloadSet } from './user-db.ts';

export type Download =
  | { status: 'done'; bytes: number }
  /** It was done, and the browser has removed it. */
  | { status: 'evicted'; bytes: number }
  | { status: 'active'; progress: Progress | undefined }
  | { status: 'failed'; failure: DownloadFailure; progress: Progress | undefined };

/** The sets that the user wants offline, and the files that they are made of. */
export class Downloads {
  /** By address. A file that is neither here nor wanted has no entry. */
  readonly state = new Store<ReadonlyMap<string, Download>>(new Map());
  readonly sets = new Store<DownloadSet[]>([]);
  private rows = new Map<string, DownloadRow>();
  private evicted = new Set<string>();
  /** An evicted file is fetched only when asked for: she may be paying by the megabyte. */
  private readonly repairing = new Set<string>();
  private readonly queue: DownloadQueue;
  private reading = Promise.resolve();

  constructor(private readonly context: DownloadContext) {
    this.queue = new DownloadQueue({
      needed: () => this.needed(),
      fetch: (url, signal, onProgress) => this.fetch(url, signal, onProgress),
      onChange: () => this.publish(),
      random: context.random,
    });
    context.facts.state.subscribe(() => this.queue.review());
    context.closed.addEventListener('abort', () => this.queue.stop());
  }

  /** Reads what is here, and goes on with whatever is missing. */
  load(): Promise<void> {
    const result = this.reading.then(() => this.read());
    this.reading = result.catch(() => undefined);
    return result;
  }

  has(url: string): boolean {
    return this.rows.has(url) && !this.evicted.has(url);
  }

  etagOf(url: string): string | undefined {
    return this.rows.get(url)?.etag ?? undefined;
  }

  /** The address to play: the file's own, or its stand-in's while only that is here. */
  fileFor(url: string): string {
    if (this.has(url)) return url;
    const standIns = this.sets.get().flatMap((set) => set.standIns ?? []);
    return standIns.find((old) => old.successor === url && this.has(old.url))?.url ?? url;
  }

  /** Whether it plays with no network. */
  canPlay(url: string): boolean {
    return this.has(this.fileFor(url));
  }

  /** Downloads a set, or tries it again. A failure shows in `state`. */
  async add(set: Omit<DownloadSet, 'status'>): Promise<void> {
    const { db } = this.context;
    const standIns = this.sets.get().find(({ source }) => source === set.source)?.standIns ?? [];
    const wanted: DownloadSet = { ...set, standIns, status: 'wanted' };
    try {
      await withReopen(db, () => db.downloadSets.put(wanted));
      await this.changed();
      this.retry(urlsOf(wanted));
    } catch (error) {
      for (const url of urlsOf(wanted)) this.queue.failures.set(url, failureOf(error));
      this.publish();
    }
  }

  /** Brings a set into line with its playlist or the catalogue, unless it has been removed. */
  async update(source: string, changes: Partial<DownloadSet>): Promise<void> {
    const { db } = this.context;
    await withReopen(db, () => db.downloadSets.update(source, changes));
    await this.changed();
  }

  /** Fetches those of these files that failed or were evicted. */
  retry(urls: string[]): void {
    for (const url of urls) {
      this.queue.failures.delete(url);
      if (this.evicted.has(url)) this.repairing.add(url);
    }
    this.queue.review();
  }

  /** There may be a connection again. */
  resume(): void {
    this.queue.probe();
  }

  /** Stops a set. Its finished files stay, and a half one goes. */
  async cancel(source: string): Promise<void> {
    const urls = heldBy(...this.sets.get().filter((set) => set.source === source));
    if (!urls.some((url) => this.rows.has(url))) return this.removeSet(source);
    for (const url of urls) this.repairing.delete(url);
    await this.update(source, { status: 'cancelled' });
    const needed = new Set(this.needed());
    await this.erase(urls.filter((url) => !this.rows.has(url) && !needed.has(url)));
  }

  /** Removes a set, and never a file that another needs. */
  removeSet(source: string): Promise<void> {
    return this.drop([source], onlyIn(this.sets.get(), source));
  }

  /** Removes files, and every set that holds one of them. */
  remove(urls: string[]): Promise<void> {
    const sources = holdersOf(this.sets.get(), urls).map(({ source }) => source);
    return this.drop(sources, urls);
  }

  async removeAll(): Promise<void> {
    const cache = await this.context.openCache();
    for (const path of (await contentsOf(cache)).files)
      if (path.startsWith(LOOPS_PATH)) await cache.delete(path);
    const sets = this.sets.get();
    const sources = sets.map(({ source }) => source);
    return this.drop(sources, [...new Set([...this.rows.keys(), ...urlsOf(...sets)])]);
  }

  /** Removes half files that nothing wants any more, such as a deleted playlist's. */
  async sweep(): Promise<void> {
    const { parts } = await contentsOf(await this.context.openCache());
    const kept = new Set([...this.rows.keys(), ...this.wanted()].map(pathOf));
    const stray = [...parts.keys()].filter((path) => !kept.has(path));
    if (stray.length) await this.erase(stray);
  }

  private async drop(sources: string[], urls: string[]): Promise<void> {
    await dropSets(this.context, sources, urls);
    await this.changed();
    await this.erase(urls);
  }

  private async erase(urls: string[]): Promise<void> {
    const cache = await this.context.openCache();
    for (const url of urls) {
      // It has been asked for again meanwhile.
      if (this.wanted().includes(url)) continue;
      await eraseFile(this.context, cache, url);
      this.queue.forget([url]);
    }
    await this.changed();
  }

  private changed(): Promise<void> {
    this.context.onStored();
    return this.load();
  }

  private async read(): Promise<void> {
    const { db, closed } = this.context;
    const [rows, sets] = await withReopen(db, () =>
      Promise.all([db.downloads.toArray(), db.downloadSets.toArray()]),
    );
    if (closed.aborted) return;
    const evicted = await evictedAmong(this.context, rows);
    this.rows = new Map(rows.map((row) => [row.url, row]));
    this.evicted = evicted;
    for (const url of this.repairing) if (!this.evicted.has(url)) this.repairing.delete(url);
    this.sets.set(sets);
    this.queue.review();
  }

  private wanted(): string[] {
    return urlsOf(...this.sets.get().filter(({ status }) => status === 'wanted'));
  }

  private needed(): string[] {
    const { facts, closed } = this.context;
    if (closed.aborted) return [];
    const replaced = [...this.rows.values()].filter(
      (row) => !this.evicted.has(row.url) && facts.supersedes(row),
    );
    return [
      ...this.wanted().filter((url) => !this.rows.has(url)),
      ...this.repairing,
      ...replaced.map(({ url }) => url),
    ];
  }

  private publish(): void {
    const { failures, progress } = this.queue;
    const next = new Map<string, Download>();
    for (const [url, { bytes }] of this.rows)
      next.set(url, { status: this.evicted.has(url) ? 'evicted' : 'done', bytes });
    const needed = this.needed();
    // A set that a full disk would not even record has failed too.
    const unrecorded = [...failures.keys()].filter(
      (url) => failures.get(url) === 'full' && !this.rows.has(url),
    );
    for (const url of [...needed, ...unrecorded]) {
      // A replaced file goes on playing until the new one is whole.
      if (next.get(url)?.status === 'done') continue;
      const failure = failures.get(url);
      const state = failure
        ? { status: 'failed' as const, failure }
        : { status: 'active' as const };
      next.set(url, { ...state, progress: progress.get(url) });
    }
    this.state.set(next);
  }

  private fetch(
    url: string,
    signal: AbortSignal,
    onProgress: (progress: Progress) => void,
  ): Promise<void> {
    const { context } = this;
    return inTurn(context, url, signal, async () => {
      // Another tab may have fetched it while this one waited.
      await this.load();
      signal.throwIfAborted();
      const extras = holdersOf(this.sets.get(), [url]).flatMap((set) => set.extras);
      await context.pictures.keep([...new Set(extras)]).catch((error: unknown) => {
        // A bad cover must not hold back its set. If the network is gone, the file fails too.
        if (!(error instanceof Unreachable)) throw error;
      });
      const row = await storeFile(context, {
        url,
        old: this.evicted.has(url) ? undefined : this.rows.get(url),
        signal,
        onProgress: (received, total) => onProgress({ received, total }),
      });
      this.rows.set(url, row);
      this.evicted.delete(url);
      this.repairing.delete(url);
      context.facts.arrived(row);
      await this.changed();
    });
  }
}
