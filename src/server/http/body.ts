import { msg } from '@lingui/core/macro';
import type { Context } from 'hono';
import { AppError } from '#domain/app-error.ts';
import { limits, megabytes } from '#domain/limits.ts';

function bodyTooLarge(most: number): AppError {
  const limit = megabytes(most);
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
  tooLarge = (): AppError => bodyTooLarge(most),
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

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,[]{}');

/** Refuses JSON that nests too deep or holds too many values, before parsing builds any of them. */
function checkShape(bytes: Buffer): void {
  let [depth, objects, values] = [0, 0, 0];
  let isInText = false;
  for (let at = 0; at < bytes.length; at += 1) {
    const byte = bytes[at];
    if (byte === QUOTE) isInText = !isInText;
    else if (isInText) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === COMMA) values += 1;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth -= 1;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      objects += 1;
      if ((depth += 1) <= limits.nesting) continue;
      const limit = limits.nesting;
      throw new AppError(400, 'tooDeep', msg`A request body can nest at most ${limit} levels.`);
    }
  }
  if (objects > limits.bodyObjects || values > limits.bodyValues) {
    throw new AppError(413, 'bodyTooLarge', msg`The request body holds too many values.`);
  }
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** The request's JSON, within the limits on size and shape. No body reads as `{}`. */
export async function readJson(c: Context, mostBytes: number): Promise<unknown> {
  const bytes = await readBytes(c.req.raw, mostBytes);
  checkShape(bytes);
  try {
    return bytes.length ? JSON.parse(utf8.decode(bytes)) : {};
  } catch {
    throw notJson();
  }
}
