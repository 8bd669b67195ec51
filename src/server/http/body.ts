import { msg } from '@lingui/core/macro';
import type { Context } from 'hono';
import { AppError } from '#domain/app-error.ts';
import { limits, megabytes } from '#domain/limits.ts';

function bodyTooLarge(): AppError {
  const limit = megabytes(limits.bodyBytes);
  return new AppError(413, 'bodyTooLarge', msg`A request body can be at most ${limit} MB.`);
}

function notJson(): AppError {
  return new AppError(400, 'badJson', msg`The request body is not valid JSON in UTF-8.`);
}

function cutShort(): AppError {
  return new AppError(400, 'badJson', msg`The request body was cut short.`);
}

export async function readBytes(
  request: Request,
  most: number,
  tooLarge: () => AppError = bodyTooLarge,
): Promise<Buffer<ArrayBuffer>> {
  const declared = Number(request.headers.get('content-length'));
  if (declared > most) throw tooLarge();
  // With a declared length, HTTP already bounds the body, and reading it directly avoids making a
  // web stream.
  if (declared > 0) {
    const whole = await request.arrayBuffer().catch(() => Promise.reject(cutShort()));
    return Buffer.from(whole);
  }
  const reader = request.body?.getReader();
  const pieces: Uint8Array[] = [];
  let size = 0;
  while (reader) {
    // A caller that hangs up halfway has sent half a body, which is no fault of the server's.
    const { value } = await reader.read().catch(() => Promise.reject(cutShort()));
    if (!value) break;
    size += value.length;
    if (size > most) throw tooLarge();
    pieces.push(value);
  }
  return Buffer.concat(pieces);
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(child, levels - 1));
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** The request's JSON, within the limits on size and nesting. No body reads as `{}`. */
export async function readJson(c: Context): Promise<unknown> {
  const bytes = await readBytes(c.req.raw, limits.bodyBytes);
  let body: unknown;
  try {
    body = bytes.length ? JSON.parse(utf8.decode(bytes)) : {};
  } catch {
    throw notJson();
  }
  const limit = limits.nesting;
  if (nestsDeeperThan(body, limit)) {
    throw new AppError(400, 'tooDeep', msg`A request body can nest at most ${limit} levels.`);
  }
  return body;
}
