import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Context, Handler } from 'hono';
import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';
import { etagOf, isFresh } from './conditional.ts';

const suffixes: Record<string, string> = { br: '.br', gzip: '.gz' };

interface StaticFile {
  bytes: Buffer<ArrayBuffer>;
  etag: string;
}

/** The built app is small, and holding it in memory keeps a rebuild from mixing two versions. */
function load(folder: string): Map<string, StaticFile> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return new Map(
    entries
      .filter((entry) => entry.isFile())
      .map((entry) => {
        const file = join(entry.parentPath, entry.name);
        const bytes = readFileSync(file);
        return [`/${relative(folder, file).replaceAll(sep, '/')}`, { bytes, etag: etagOf(bytes) }];
      }),
  );
}

/** The app's shell with `head` in place of its title. It is small enough to compress each time. */
function shellWith(shell: Buffer, head: string, encoding: string): StaticFile {
  const page = Buffer.from(shell.toString().replace(/<title>.*?<\/title>/, () => head));
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };
  const bytes =
    encoding === 'br' ? brotliCompressSync(page, { params }) : encoding ? gzipSync(page) : page;
  return { bytes, etag: etagOf(bytes) };
}

/**
 * Serves the built app, and its shell for any address that is a screen rather than a file. That
 * shell has the tags of `headFor`, if it gives any.
 */
export function staticFiles(
  folder: string,
  headFor: (c: Context) => Promise<string | undefined>,
): Handler {
  const files = load(folder);
  const shell = files.get('/index.html')?.bytes;
  return async (c) => {
    const isScreen = !files.has(c.req.path) && !/^\/assets\/|\.\w+$/.test(c.req.path);
    const path = isScreen ? '/index.html' : c.req.path;
    const supports = Object.keys(suffixes).filter((name) => files.has(path + suffixes[name]));
    const encoding = accepts(c, {
      header: 'Accept-Encoding',
      supports,
      default: '',
      match: (offers) =>
        supports.find((name) => offers.some(({ type, q }) => type === name && q > 0)) ?? '',
    });
    const head = isScreen && (await headFor(c));
    const file =
      shell && head
        ? shellWith(shell, head, encoding)
        : files.get(path + (suffixes[encoding] ?? ''));
    if (!file) return c.notFound();

    // A name under /assets holds a hash of the content. Everything else is checked each time.
    const hashed = path.startsWith('/assets/');
    c.header('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    c.header('Vary', 'Accept-Encoding');
    if (isFresh(c, file.etag)) return c.body(null, 304);
    if (encoding) c.header('Content-Encoding', encoding);
    c.header('Content-Type', getMimeType(path) ?? 'application/octet-stream');
    c.header('Content-Length', String(file.bytes.length));
    return c.body(file.bytes);
  };
}
