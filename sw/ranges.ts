import { createPartialResponse } from 'workbox-range-requests';
import {
  endOf,
  joined,
  keyOfPart,
  type PartList,
  PARTS_TYPE,
} from '#client/offline/media-cache.ts';

/** Answers from the one part that holds the range's start. A player then asks for what follows. */
async function rangeOfParts(
  cache: Cache,
  { type, parts }: PartList,
  range: string,
): Promise<Response | undefined> {
  const total = endOf(parts);
  const [, first = '', last = ''] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? [];
  const start = first ? Number(first) : Math.max(0, total - Number(last));
  const part = parts.find(({ from, to }) => from <= start && start < to);
  const end = Math.min(part?.to ?? 0, first && last ? Number(last) + 1 : total);
  if (!part || end <= start)
    return new Response(null, { status: 416, headers: { 'content-range': `bytes */${total}` } });

  const stored = await (await cache.match(keyOfPart(part)))?.blob();
  const headers = {
    'accept-ranges': 'bytes',
    'content-length': String(end - start),
    'content-range': `bytes ${start}-${end - 1}/${total}`,
    'content-type': type,
  };
  const body = stored?.slice(start - part.from, end - part.from);
  return body && new Response(body, { status: 206, headers });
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
