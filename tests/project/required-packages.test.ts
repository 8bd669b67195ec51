import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/project.js';

function sourceOf(path) {
  if (path.endsWith('.ts')) return readFileSync(join(root, path), 'utf8');
  return readdirSync(join(root, path), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !name.endsWith('.test.ts'))
    .map((name) => readFileSync(join(root, path, name), 'utf8'))
    .join('\n');
}

/** The packages that the project is committed to, by where each does its job. */
const required = {
  'src/client': [
    ...['react', 'react-dom', '@tanstack/react-router', '@tanstack/react-query'],
    ...['@tanstack/react-query-persist-client', '@tanstack/query-sync-storage-persister'],
    ...['workbox-window', 'dexie', 'ky', 'valibot', '@lingui/core', '@lingui/react'],
    ...['dompurify', 'howler', 'uplot', '@dnd-kit/core', '@dnd-kit/sortable', 'pdf-lib'],
  ],
  'src/domain': ['xlsx'],
  sw: ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-range-requests'],
  'vite.config.ts': ['vite-plugin-pwa', '@tanstack/router-plugin'],
  'vitest.config.ts': ['vitest'],
  'playwright.config.ts': ['@playwright/test'],
};

test.for(Object.entries(required))('%s imports its required packages', ([path, names]) => {
  const imports = sourceOf(path).matchAll(/(?:^import (?!type )[^;]*?from |import\()'([^']+)'/gm);
  const imported = [...imports].map(([, specifier]) => `${specifier}/`);
  expect(names.filter((name) => !imported.some((one) => one.startsWith(`${name}/`)))).toEqual([]);
});
