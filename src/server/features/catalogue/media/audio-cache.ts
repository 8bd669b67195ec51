import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GrowingFile } from './growing-file.ts';
import type { Recipe } from './recipes.ts';
import { sizeOf, SYNTHESIS_VERSION, synthesise } from './synthesis.ts';

/** While `growing` is set, the file is not at `path` yet. */
export type AudioCache = (
  recipe: Recipe,
) => Promise<{ path: string; etag: string; growing?: GrowingFile }>;

function hashOf(recipe: Recipe): string {
  const source = JSON.stringify([SYNTHESIS_VERSION, recipe]);
  return createHash('sha256').update(source).digest('hex').slice(0, 24);
}

/** What is known of a recipe's file without making it. */
export function describeAudio(recipe: Recipe): { etag: string; bytes: number } {
  return { etag: `"${hashOf(recipe)}"`, bytes: sizeOf(recipe) };
}

/**
 * Makes each recipe's file on first use. Several servers may share the folder. A caller who gives
 * `onFailure` does not wait for the file, and reads it as it grows.
 */
export function audioCache(folder: string, onFailure?: (error: unknown) => void): AudioCache {
  const making = new Map<string, { growing: GrowingFile; saved: Promise<void> }>();

  async function save(growing: GrowingFile, path: string): Promise<void> {
    const part = `${path}.${randomUUID()}.part`;
    const bytes = await growing.whole;
    await mkdir(folder, { recursive: true });
    await writeFile(part, bytes, { flush: true });
    await rename(part, path);
  }

  return async (recipe) => {
    const { etag, bytes } = describeAudio(recipe);
    const path = join(folder, `${hashOf(recipe)}.mp3`);
    if (!making.has(path) && !existsSync(path)) {
      const growing = new GrowingFile(bytes, synthesise(recipe));
      const saved = save(growing, path).finally(() => making.delete(path));
      making.set(path, { growing, saved: saved.catch(onFailure) });
    }
    if (onFailure) return { path, etag, growing: making.get(path)?.growing };
    await making.get(path)?.saved;
    return { path, etag };
  };
}
