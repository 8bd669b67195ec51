import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Recipe } from './recipes.ts';
import { SYNTHESIS_VERSION, synthesise } from './synthesis.ts';

export type AudioCache = (recipe: Recipe) => Promise<{ path: string; etag: string }>;

/** Makes each recipe's file on first use. Several servers may share the folder. */
export function audioCache(folder: string): AudioCache {
  const making = new Map<string, Promise<void>>();

  async function make(recipe: Recipe, path: string): Promise<void> {
    const part = `${path}.${randomUUID()}.part`;
    await mkdir(folder, { recursive: true });
    await writeFile(part, await synthesise(recipe), { flush: true });
    await rename(part, path);
  }

  return async (recipe) => {
    const source = JSON.stringify([SYNTHESIS_VERSION, recipe]);
    const hash = createHash('sha256').update(source).digest('hex').slice(0, 24);
    const path = join(folder, `${hash}.mp3`);
    if (!making.has(path) && !existsSync(path)) {
      making.set(
        path,
        make(recipe, path).finally(() => making.delete(path)),
      );
    }
    await making.get(path);
    return { path, etag: `"${hash}"` };
  };
}
