import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

/**
 * Has a server send one of its tracks repeated to at least `bytes`, and returns that file. MP3 frames
 * join end to end. The server needs an audio folder of its own.
 */
export async function lengthenTrack(server, url, bytes) {
  const { accessToken } = await server.as('admin');
  const reply = await server.fetch(url, { headers: { authorization: `Bearer ${accessToken}` } });
  const once = Buffer.from(await reply.arrayBuffer());
  const path = join(server.env.MASAR_AUDIO_CACHE, `${JSON.parse(reply.headers.get('etag'))}.mp3`);
  const long = Buffer.concat(Array(Math.ceil(bytes / once.length)).fill(once));
  // The server sends a new track before it has saved it.
  await expect.poll(() => existsSync(path)).toBe(true);
  writeFileSync(path, long);
  return long;
}
