import { createPartialResponse } from 'workbox-range-requests';
import {
  endOf,
  joined,
  keyOfPart,
  type PartList,
  PARTS_TYPE,
} from '#client/offline/media-cache.ts';

/** The bytes that a Range header asks of a file, from `start` up to `end`. */
export function rangeIn(header: string, total: number): { start: number; end: number } {
  const [, first = '', last = ''] = /^bytes=(\d*)-(\d*)$/.exec(header) ?? [];
  const start = first ? Number(first) : Math.max(0, total - Number(last));
  return { start, end: Math.min(total, first && last ? Number(last) + 1 : total) };
}

export function unsatisfiable(total: number): Response {
  return new Response(null, { status: 416, headers: { 'content-range': `bytes */${total}` } });
}

export function partialResponse(body: Blob, start: number, total: number): Response {
  const headers = {
    'accept-ranges': 'bytes',
    'content-length': String(body.size),
    'content-range': `bytes ${start}-${start + body.size - 1}/${total}`,
    'content-type': body.type,
  };
  return new Response(body, { status: 206, headers });
}

/** Answers from the one part that holds the range's start. A player then asks for what follows. */
async function rangeOfParts(
  cache: Cache,
  { type, parts }: PartList,
  range: string,
): Promise<Response | undefined> {
  const total = endOf(parts);
  const { start, end } = rangeIn(range, total);
  const part = parts.find(({ from, to }) => from <= start && start < to);
  if (!part || end <= start) return unsatisfiable(total);
  const stored = await (await cache.match(keyOfPart(part)))?.blob();
  const body = stored?.slice(start - part.from, end - part.from, type);
  return body && partialResponse(body, start, total);
}

/** A downloaded file, or the asked range of it. Undefined if it is not here. */
export async function answerFrom(cache: Cache, request: Request): Promise<Response | undefined> {
  const stored = await cache.match(new URL(request.url).pathname);
  if (!stored) return undefined;
  const range = request.headers.get('range');
  // Audio from a cache cannot seek without a 206.
  if (stored.headers.get('content-type') !== PARTS_TYPE)
    return range ? createPartialResponse(request, stored) : stored;

  const list: PartList = await stored.json();
  if (range) return rangeOfParts(cache, list, range);
  const headers = {
    'accept-ranges': 'bytes',
    'content-length': String(endOf(list.parts)),
    'content-type': list.type,
  };
  return new Response(joined(cache, list.parts), { headers });
}
