// Draws the committed PNG icons from public/icons/icon.svg: node scripts/icons.js
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { ensureChromium } from './lib/chromium.js';
import { root } from './lib/project.js';

const folder = join(root, 'public', 'icons');
const rounded = readFileSync(join(folder, 'icon.svg'), 'utf8');
// A system cuts its own shape from these. The drawing lies inside the circle that it must keep.
const square = rounded.replace(/ rx="\d+"/, '');
const icons = /** @type {const} */ ([
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['maskable-192', 192, square],
  ['maskable-512', 512, square],
  ['apple-touch-icon', 180, square],
]);

const browser = await chromium.launch({
  executablePath: await ensureChromium(),
  args: ['--disable-background-networking'],
});
for (const [name, size, svg] of icons) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<style>* { margin: 0; display: block } head { display: none }</style>${svg}`,
  );
  await page.screenshot({ path: join(folder, `${name}.png`), omitBackground: true });
}
await browser.close();
// Browsers ask for this name on pages that are not the app, and take a PNG under it.
copyFileSync(join(folder, 'icon-192.png'), join(root, 'public', 'favicon.ico'));
