import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { ensureInstalled, root, sourceHash, stampFile } from './lib/project.js';

ensureInstalled();
process.env.NODE_ENV = 'production';
const { build } = await import('vite');
const { translationFaults } = await import('./lib/translations.js');

const faults = await translationFaults();
if (faults.length) {
  console.error([...faults, 'Run `npm run translations`, then fill in locales/ar.po.'].join('\n'));
  process.exit(1);
}

rmSync(stampFile, { force: true });
await build({ root, logLevel: 'warn' });
await build({ root, logLevel: 'warn', build: { ssr: 'src/server/cli/main.ts' } });

const media = join('content', 'media');
rmSync(join(root, 'dist', media), { recursive: true, force: true });
if (existsSync(join(root, media)))
  cpSync(join(root, media), join(root, 'dist', media), { recursive: true });

const client = join(root, 'dist', 'client');
for (const name of readdirSync(client, { recursive: true, encoding: 'utf8' })) {
  if (!/\.(js|css|html|svg|webmanifest)$/.test(name)) continue;
  const bytes = readFileSync(join(client, name));
  writeFileSync(join(client, `${name}.br`), brotliCompressSync(bytes));
  writeFileSync(join(client, `${name}.gz`), gzipSync(bytes, { level: 9 }));
}
writeFileSync(stampFile, sourceHash());
console.log('Built the app, its worker and the server into dist/.');
