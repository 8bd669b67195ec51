import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { msg } from '@lingui/core/macro';
import type { Context } from 'hono';
import { AppError } from '#domain/app-error.ts';
import { isFresh } from './conditional.ts';

/** One byte range, by RFC 9110. Undefined means the whole file, also for forms that it ignores. */
function rangeOf(header: string | undefined, size: number): [number, number] | undefined {
  const [, first = '', last = ''] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (!first && !last) return undefined;
  if (!first) return [Math.max(size - Number(last), 0), size - 1];
  if (last && Number(last) < Number(first)) return undefined;
  return [Number(first), last ? Math.min(Number(last), size - 1) : size - 1];
}

/** `ReadableStream.from`, which TypeScript's DOM library lacks. */
export function streamOf(content: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  const pieces = content[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await pieces.next();
      if (done) stream.close();
      else stream.enqueue(value);
    },
    cancel: async () => void (await pieces.return?.()),
  });
}

interface Bytes {
  size: number;
  read(start: number, end: number): AsyncIterable<Uint8Array>;
}

export interface FileToSend {
  path: string;
  type: string;
  etag: string;
  /** Stands in for a file that is still being made. */
  growing?: Bytes;
}

export async function sendFile(
  c: Context,
  { path, type, etag, growing }: FileToSend,
): Promise<Response> {
  const { size } = growing ?? (await stat(path));
  const read: Bytes['read'] = (start, end) =>
    growing?.read(start, end) ?? createReadStream(path, { start, end });
  return sendBytes(c, { size, read, type, etag });
}

/** Answers with a file's bytes, honouring Range, If-Range and If-None-Match. */
export function sendBytes(
  c: Context,
  { size, read, type, etag }: Bytes & { type: string; etag: string },
): Response {
  c.header('Accept-Ranges', 'bytes');
  // A token marks the app's own download. Chromium reads any reply but a no-store one into memory
  // as fast as it arrives, however slowly the app writes it to the disk.
  c.header('Cache-Control', c.req.header('authorization') ? 'no-store' : 'private, no-cache');
  if (isFresh(c, etag)) return c.body(null, 304);

  const unchanged = (c.req.header('if-range') ?? etag) === etag;
  const range = unchanged ? rangeOf(c.req.header('range'), size) : undefined;
  const [start, end] = range ?? [0, size - 1];
  if (range && start >= size) {
    c.header('Content-Range', `bytes */${size}`);
    throw new AppError(416, 'badRange', msg`The requested range is outside the file.`);
  }
  if (range) c.header('Content-Range', `bytes ${start}-${end}/${size}`);
  c.header('Content-Type', type);
  c.header('Content-Length', String(end - start + 1));
  c.status(range ? 206 : 200);
  if (c.req.method === 'HEAD' || size === 0) return c.body(null);
  return c.body(streamOf(read(start, end)));
}
