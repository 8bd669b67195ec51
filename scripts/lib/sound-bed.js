import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { root } from './project.js';

/** @param {string} file */
const load = async (file) =>
  (await runnerImport(join(root, 'src/server/features/catalogue/media', file))).module;
const { recipes } = await load('recipes.ts');
const { render } = await load('sound/render.ts');
const { SAMPLE_RATE } = await load('sound/signal.ts');

/**
 * Writes a cut of a track into `folder`, and gives ffmpeg's options for reading it.
 * @param {string} audioUrl
 * @param {number} seconds
 * @param {string} folder
 */
export async function soundInput(audioUrl, seconds, folder) {
  if (!recipes.has(audioUrl)) throw new Error(`content/audio.json has no track for ${audioUrl}`);
  const pieces = [];
  for await (const [left] of render({ ...recipes.get(audioUrl), seconds }))
    pieces.push(Buffer.from(left.buffer));
  const path = join(folder, 'sound.raw');
  writeFileSync(path, Buffer.concat(pieces));
  return ['-f', 'f32le', '-ar', String(SAMPLE_RATE), '-ac', '1', '-i', path];
}
