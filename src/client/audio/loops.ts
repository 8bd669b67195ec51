import type { Workspace } from '#client/data/workspace.ts';
import { checkRoom } from '#client/offline/download-storage.ts';
import { LOOPS_PATH } from '#client/offline/endless-file.ts';
import { VOICE_PEAK } from '#domain/affirmation/voice/take.ts';
import type { Track } from '#domain/catalogue/tracks.ts';
import { loopOf } from '#domain/listening/endless/loop.ts';
import { OPENING_SECONDS, openingAt } from '#domain/listening/endless/opening.ts';
import { HEADER_BYTES, RATE } from '#domain/listening/endless/wav.ts';
import type { MixRequest } from '#domain/listening/mixes/playable.ts';
import { decode } from './decode.ts';

/** Enough for two mixes. Each takes about 9 MB. */
const MOST_KEPT = 9;
const PEAK = 'x-peak';

export interface KeptLoop {
  /** Its address in the cache. Undefined if there was no room, and then only this page has it. */
  key: string | undefined;
  samples: Blob;
  channels: 1 | 2;
  peak: number;
}

type Made = Pick<KeptLoop, 'samples' | 'peak'>;

async function keyFor(source: unknown): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify(source));
  return LOOPS_PATH + new Uint32Array(await crypto.subtle.digest('SHA-256', bytes), 0, 3).join('-');
}

/** The first `share` of a file, and no more of it. */
async function startOf(url: string, share: number): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  if (share >= 1) return response.arrayBuffer();
  const wanted = share * Number(response.headers.get('content-length') ?? Infinity);
  const reader = response.body.getReader();
  const pieces = [];
  for (let size = 0; size < wanted;) {
    const { value } = await reader.read();
    if (!value) break;
    pieces.push(value);
    size += value.length;
  }
  void reader.cancel();
  return new Blob(pieces).slice(0, Math.min(wanted, 2 ** 31)).arrayBuffer();
}

/** Makes the loops that endless sounds are mixed from, and keeps the latest for the worker. */
export class Loops {
  /** Tracks are decoded one at a time, since each takes 20 MB. */
  private decoding: Promise<unknown> = Promise.resolve();
  private readonly making = new Map<string, Promise<KeptLoop>>();
  /** In the order that they were last asked for. */
  private readonly used = new Set<string>();

  constructor(private readonly workspace: Workspace) {}

  ofTrack({ audioUrl, seconds }: Track): Promise<KeptLoop> {
    const { downloads, facts } = this.workspace;
    const opening = openingAt(audioUrl);
    const here = [opening, audioUrl].find((url) => downloads.canPlay(url));
    const url = here ? downloads.fileFor(here) : opening;
    const share = here === audioUrl || opening === audioUrl ? OPENING_SECONDS / seconds : 1;
    const version = downloads.etagOf(url) ?? facts.state.get().get(url)?.etag;
    return this.kept([url, version], 2, async () => {
      const file = await startOf(url, share);
      const decoded = this.decoding.then(() => decode(file));
      this.decoding = decoded.then(ignore, ignore);
      const ears = await decoded;
      // The next track begins to decode, on another thread, while this one is cut.
      await new Promise((resolve) => setTimeout(resolve));
      const { samples, peak } = loopOf(ears);
      return { samples: new Blob([samples]), peak };
    });
  }

  ofVoice({ urls, pauseSeconds }: NonNullable<MixRequest['voice']>): Promise<KeptLoop> {
    return this.kept([urls, pauseSeconds], 1, async () => {
      const pause = new Blob([new Int16Array(Math.round(pauseSeconds * RATE))]);
      const parts = [];
      for (const url of urls) {
        const file = await this.workspace.pictures.read(url);
        if (!file) throw new Error(`${url}: 404`);
        parts.push(file.slice(HEADER_BYTES), pause);
      }
      return { samples: new Blob(parts), peak: VOICE_PEAK };
    });
  }

  private async kept(
    source: unknown,
    channels: 1 | 2,
    make: () => Promise<Made>,
  ): Promise<KeptLoop> {
    const key = await keyFor(source);
    this.used.delete(key);
    this.used.add(key);
    const find = async (): Promise<KeptLoop> => {
      const stored = await (await this.workspace.openCache()).match(key);
      if (stored)
        return {
          key,
          channels,
          samples: await stored.blob(),
          peak: Number(stored.headers.get(PEAK)),
        };
      const made = await make();
      const isStored = await this.store(key, made).then(
        () => true,
        () => false,
      );
      return { key: isStored ? key : undefined, channels, ...made };
    };
    const loop = this.making.get(key) ?? find().finally(() => this.making.delete(key));
    this.making.set(key, loop);
    return loop;
  }

  private async store(key: string, { samples, peak }: Made): Promise<void> {
    const cache = await this.workspace.openCache();
    const order = [...this.used];
    const others = (await cache.keys())
      .map(({ url }) => new URL(url).pathname)
      .filter((path) => path.startsWith(LOOPS_PATH))
      .sort((a, b) => order.indexOf(b) - order.indexOf(a));
    for (const path of others.slice(MOST_KEPT - 1)) await cache.delete(path);
    checkRoom((await navigator.storage?.estimate?.()) ?? {}, samples.size);
    await cache.put(key, new Response(samples, { headers: { [PEAK]: String(peak) } }));
  }
}

function ignore(): void {
  // Whoever asked for the track hears of its failure.
}
