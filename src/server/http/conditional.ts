import { createHash } from 'node:crypto';
import type { Context } from 'hono';

export function etagOf(content: string | Buffer): string {
  return `"${createHash('sha256').update(content).digest('base64url').slice(0, 22)}"`;
}

/** Sets the ETag, and says whether the caller already has that version. */
export function isFresh(c: Context, etag: string): boolean {
  c.header('ETag', etag);
  const bare = (tag: string): string => tag.trim().replace(/^W\//, '');
  const held = c.req.header('if-none-match')?.split(',').map(bare) ?? [];
  return held.includes(bare(etag)) || held.includes('*');
}
