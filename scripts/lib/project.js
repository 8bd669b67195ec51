// What the npm scripts share. Node's own modules only: this runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const stampFile = join(root, 'dist', 'source-hash');

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {void}
 */
export function run(command, args, env = {}) {
  const { status } = spawnSync(command, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
    // npm is a batch file on Windows.
    shell: command === 'npm' && process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  const path = join(root, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @returns {void} */
export function ensureInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
    ([name, { version, optional }]) => !name || optional || installed[name]?.version === version,
  );
  if (isCurrent) return;
  console.log('Installing packages…');
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']);
}

const sources = [
  'src',
  'sw',
  'locales',
  'content',
  'public',
  'scripts',
  'index.html',
  'vite.config.ts',
  'lingui.config.ts',
  'package.json',
  'package-lock.json',
];

/** @returns {string} A hash of everything that a build reads. */
export function sourceHash() {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    const full = join(root, path);
    if (statSync(full).isDirectory())
      for (const name of readdirSync(full).sort()) add(join(path, name));
    else if (!path.endsWith('.test.ts')) hash.update(path).update(readFileSync(full));
  };
  sources.forEach(add);
  return hash.digest('hex');
}

/** @returns {void} */
export function ensureBuilt() {
  ensureInstalled();
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === sourceHash()) return;
  console.log('Building…');
  run(process.execPath, ['scripts/build.js']);
}
