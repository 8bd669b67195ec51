/**
 * How downloads lie in Cache Storage. A file arrives in parts, whose keys say all that resuming
 * needs. Its own address is written last, and holds the whole file or, for a large one, the list of
 * its parts: some browsers read an entry into memory to cut a range from it.
 */

export function mediaCacheName(storage: string): string {
  return `masar-media-${storage}`;
}

export const PARTS_TYPE = 'application/vnd.masar.parts+json';

/** Bytes `from` up to but without `to`, of the version `tag` of a file of `total` bytes. */
export interface Part {
  url: string;
  tag: string;
  from: number;
  to: number;
  total: number;
}

export interface PartList {
  type: string;
  parts: Part[];
}

export function keyOfPart({ url, tag, from, to, total }: Part): string {
  return `${url}?${new URLSearchParams({ tag, part: [from, to, total].join('-') })}`;
}

export interface CacheContents {
  /** The addresses of complete files. */
  files: Set<string>;
  /** By address, in order. */
  parts: Map<string, Part[]>;
}

/** An address as the cache and a request spell it. */
export function pathOf(url: string): string {
  return new URL(url, 'http://masar').pathname;
}

export async function contentsOf(cache: Cache): Promise<CacheContents> {
  const contents: CacheContents = { files: new Set(), parts: new Map() };
  for (const request of await cache.keys()) {
    const { pathname: url, searchParams } = new URL(request.url);
    const [from = 0, to = 0, total] = searchParams.get('part')?.split('-').map(Number) ?? [];
    if (total === undefined) {
      contents.files.add(url);
      continue;
    }
    const parts = contents.parts.get(url) ?? [];
    parts.push({ url, tag: searchParams.get('tag') ?? '', from, to, total });
    contents.parts.set(url, parts);
  }
  for (const parts of contents.parts.values()) parts.sort((a, b) => a.from - b.from);
  return contents;
}

export async function partsOf(cache: Cache, url: string): Promise<Part[]> {
  return (await contentsOf(cache)).parts.get(pathOf(url)) ?? [];
}

/** The parts of one version that follow each other from the first byte, with no gap. */
export function partsWithoutGap(parts: Part[], tag: string): Part[] {
  const stored: Part[] = [];
  for (const part of parts) if (part.tag === tag && part.from === endOf(stored)) stored.push(part);
  return stored;
}

export function endOf(stored: Part[]): number {
  return stored.at(-1)?.to ?? 0;
}

export async function deleteParts(cache: Cache, parts: Part[]): Promise<void> {
  await Promise.all(parts.map((part) => cache.delete(keyOfPart(part))));
}

/** Removes a file with all its parts. */
export async function deleteFile(cache: Cache, url: string): Promise<void> {
  await cache.delete(pathOf(url), { ignoreSearch: true });
}

/** The parts' bytes, one part in memory at a time. It fails at a part that is gone. */
export function joined(cache: Cache, parts: Part[]): ReadableStream<Uint8Array> {
  const left = [...parts];
  return new ReadableStream({
    async pull(controller) {
      const part = left.shift();
      if (!part) return controller.close();
      const stored = await cache.match(keyOfPart(part));
      if (!stored) throw new Error('A part of the file is gone');
      controller.enqueue(new Uint8Array(await stored.arrayBuffer()));
    },
  });
}
