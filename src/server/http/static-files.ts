import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Handler } from 'hono';
import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';
import { etagOf, isFresh } from './conditional.ts';

const suffixes: Record<string, string> = { br: '.br', gzip: '.gz' };

/** The built app is small, and holding it in memory keeps a rebuild from mixing two versions. */
function load(folder: string): Map<string, { bytes: Buffer<ArrayBuffer>; etag: string }> {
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

/** Serves the built app, and its shell for any address that is a screen rather than a file. */
export function staticFiles(folder: string): Handler {
  const files = load(folder);
  return (c) => {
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
    const file = files.get(path + (suffixes[encoding] ?? ''));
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
