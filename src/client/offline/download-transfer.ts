import type { Api } from './api.ts';
import { isRefusal, Unreachable, watchedBody } from './http.ts';
import {
  deleteParts,
  endOf,
  joined,
  keyOfPart,
  type Part,
  type PartList,
  PARTS_TYPE,
  partsOf,
  pathOf,
  partsWithoutGap,
} from './media-cache.ts';
import type { DownloadRow } from './user-db.ts';

const MB = 1_000_000;
/** A file up to this size ends as one entry. */
const WHOLE_UP_TO = 16 * MB;

/** What is in memory at once, and the most that closing the app can lose. */
function partSize(total: number): number {
  return Math.min(8 * MB, Math.max(MB / 2, Math.ceil(total / 100)));
}

export interface Transfer {
  api: Api;
  cache: Cache;
  url: string;
  /** The copy that this one replaces, which stays whole until the new one is. */
  old: DownloadRow | undefined;
  signal: AbortSignal;
  /** Rejects if the device should not take this many more bytes. */
  checkRoom(bytes: number): Promise<void>;
  onProgress(received: number, total: number): void;
}

/** Asks for what follows `stored`. A server whose file has changed sends all of it. */
async function ask({ api, url, signal }: Transfer, stored: Part[]): Promise<Response> {
  const last = stored.at(-1);
  const headers = last && { range: `bytes=${last.to}-`, 'if-range': last.tag };
  return api.send(url, { signal, headers }).catch((error: unknown) => {
    if (last && isRefusal(error, 416)) return api.send(url, { signal });
    throw error;
  });
}

/** Stores the body in parts, adding each to `stored`. What arrived before a break is kept. */
async function receive(
  { cache, signal, onProgress }: Transfer,
  response: Response,
  file: Omit<Part, 'from' | 'to'>,
  stored: Part[],
): Promise<void> {
  const reader = watchedBody(response).getReader();
  // One buffer serves every part, since a response copies what it is given.
  const buffer = new Uint8Array(partSize(file.total));
  let received = endOf(stored);

  async function flush(): Promise<void> {
    const part = { ...file, from: endOf(stored), to: received };
    if (part.to === part.from) return;
    await cache.put(keyOfPart(part), new Response(buffer.subarray(0, part.to - part.from)));
    stored.push(part);
  }

  try {
    while (!signal.aborted) {
      const piece = (await reader.read().catch(() => undefined))?.value;
      if (!piece) break;
      if (received + piece.length > file.total) throw new Unreachable();
      for (let rest = piece; rest.length;) {
        const filled = received - endOf(stored);
        const taken = rest.subarray(0, buffer.length - filled);
        buffer.set(taken, filled);
        received += taken.length;
        rest = rest.subarray(taken.length);
        if (filled + taken.length === buffer.length) await flush();
      }
      onProgress(received, file.total);
    }
    signal.throwIfAborted();
    await flush();
  } finally {
    reader.cancel().catch(() => undefined);
  }
  if (received !== file.total) throw new Unreachable();
}

/** Writes the file's own address, which is what makes it play. */
async function complete({ cache, url }: Transfer, type: string, stored: Part[]): Promise<boolean> {
  const total = endOf(stored);
  const inParts = total > WHOLE_UP_TO;
  const list: PartList = { type, parts: stored };
  const body = inParts ? JSON.stringify(list) : await new Response(joined(cache, stored)).blob();
  const headers: Record<string, string> = inParts
    ? { 'content-type': PARTS_TYPE }
    : { 'content-type': type, 'content-length': String(total), 'accept-ranges': 'bytes' };
  await cache.put(pathOf(url), new Response(body, { headers }));
  const unneeded = (await partsOf(cache, url)).filter(
    (part) => !inParts || !stored.some((used) => keyOfPart(used) === keyOfPart(part)),
  );
  await deleteParts(cache, unneeded);
  return inParts;
}

/** The stored parts that are not those of the complete copy. */
export async function looseParts(
  cache: Cache,
  url: string,
  complete: DownloadRow | undefined,
): Promise<Part[]> {
  const parts = await partsOf(cache, url);
  return parts.filter(({ tag }) => !complete?.inParts || tag !== (complete.etag ?? ''));
}

/** Fetches one file into the cache, going on from where an earlier try broke off. */
export async function transfer(context: Transfer): Promise<DownloadRow> {
  const { cache, url, old } = context;
  const loose = await looseParts(cache, url, old);
  // With no ETag nothing shows that the rest belongs to the same file. The last part is fetched
  // again if all are here, since an empty range cannot be asked for.
  const tag = loose[0]?.tag;
  const held = tag ? partsWithoutGap(loose, tag).filter(({ to, total }) => to < total) : [];

  const response = await ask(context, held);
  try {
    const type = response.headers.get('content-type') ?? '';
    const etag = response.headers.get('etag');
    if (etag && etag === old?.etag) return old;
    const stored = response.status === 206 ? held : [];
    const total = endOf(stored) + Number(response.headers.get('content-length'));
    const fits =
      response.status === 200 ||
      response.headers.get('content-range') ===
        `bytes ${endOf(stored)}-${total - 1}/${held[0]?.total}`;
    if (!/^(audio|video)\//.test(type) || total <= endOf(stored)) throw new Unreachable();
    const sameFile = fits && (!stored.length || etag === tag);
    await deleteParts(
      cache,
      loose.filter((part) => !sameFile || !stored.includes(part)),
    );
    if (!sameFile) throw new Unreachable();

    await context.checkRoom(total - endOf(stored));
    await receive(context, response, { url: pathOf(url), tag: etag ?? '', total }, stored);
    return { url, bytes: total, etag, inParts: await complete(context, type, stored) };
  } finally {
    if (!response.bodyUsed) response.body?.cancel().catch(() => undefined);
  }
}
