// Draws the starter catalogue's covers from content/covers.json. Run: node scripts/covers.js
import { mkdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import sharp from 'sharp';
import { drawMotif } from './art/motifs.js';
import { committedPath, readContent, starterItems } from './lib/starter-catalogue.js';

const recipes = readContent('covers.json');

for (const { imageUrl, colour } of starterItems) {
  // An item with no colour borrows another's cover.
  if (!colour || !imageUrl?.includes('/covers/')) continue;
  const recipe = recipes[basename(imageUrl, '.webp')];
  if (!recipe) throw new Error(`content/covers.json has no motif for ${imageUrl}`);
  const path = committedPath(imageUrl);
  mkdirSync(dirname(path), { recursive: true });
  await sharp(Buffer.from(drawMotif(recipe, colour)))
    .webp({ quality: 84, smartSubsample: true })
    .toFile(path);
}
