import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { root } from './project.js';

const SOURCES = join(root, 'node_modules/@fontsource/ibm-plex-sans-arabic/files');
const FOLDER = join(root, '.cache/fonts');

/**
 * @param {string} ranges A `unicode-range`.
 * @returns {string}
 */
function charactersIn(ranges) {
  return [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)]
    .flatMap(([, first = '', last = first]) => {
      const [from, to] = [parseInt(first, 16), parseInt(last, 16)];
      return Array.from({ length: to - from + 1 }, (_, at) => String.fromCodePoint(from + at));
    })
    .join('');
}

/**
 * Makes the files that `fonts.css` names, each cut to its `unicode-range`. They lose their hinting,
 * which is a quarter of their size and which phones and Macs ignore.
 * @returns {import('vite').Plugin}
 */
export function subsetFonts() {
  return {
    name: 'subset-fonts',
    async config() {
      const css = readFileSync(join(root, 'src/client/ui/fonts.css'), 'utf8');
      mkdirSync(FOLDER, { recursive: true });
      const faces = css.matchAll(/fonts\/([\w-]+)\.woff2.*?unicode-range:(.*?);/gs);
      for (const [, name, ranges = ''] of faces) {
        const whole = readFileSync(join(SOURCES, `ibm-plex-sans-arabic-${name}-normal.woff2`));
        const subset = await subsetFont(whole, ` ${charactersIn(ranges)}`, { noHinting: true });
        writeFileSync(join(FOLDER, `${name}.woff2`), subset);
      }
    },
  };
}
