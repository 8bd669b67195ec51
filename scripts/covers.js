// Draws the starter catalogue's covers from content/covers.json. Run: node scripts/covers.js
import { mkdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import sharp from 'sharp';
import * as emblems from './art/emblems.js';
import * as scenes from './art/scenes.js';
import {
  chakraColours,
  committedPath,
  readContent,
  starterItems,
} from './lib/starter-catalogue.js';

const motifs = new Map(Object.entries({ ...emblems, ...scenes }));
const recipes = readContent('covers.json');

for (const { imageUrl, colour } of starterItems.filter((item) => item.imageUrl)) {
  const recipe = recipes[basename(imageUrl, '.webp')];
  const draw = motifs.get(recipe?.motif);
  if (!draw) throw new Error(`content/covers.json has no motif for ${imageUrl}`);
  const drawing = draw({ ...recipe, colour, chakras: chakraColours });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="512" height="512">${drawing}</svg>`;
  const path = committedPath(imageUrl);
  mkdirSync(dirname(path), { recursive: true });
  await sharp(Buffer.from(svg)).webp({ quality: 84, smartSubsample: true }).toFile(path);
}
