import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.js';

/** @param {string[]} path */
export const readContent = (...path) =>
  JSON.parse(readFileSync(join(root, 'content', ...path), 'utf8'));

export const starterItems = readdirSync(join(root, 'content', 'catalogue')).flatMap((name) =>
  readContent('catalogue', name),
);

/** From root to crown. */
export const chakraColours = starterItems
  .filter(({ kind, frequency }) => kind === 'chakra' && frequency)
  .map(({ colour }) => colour);

/**
 * Where the file that is served at this address is committed.
 * @param {string} url
 */
export const committedPath = (url) => join(root, url.replace('/media/catalogue', 'content/media'));
