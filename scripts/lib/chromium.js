import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root, run } from './project.js';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/**
 * @param {string[]} programs
 * @returns {string[]} Where each would be in each folder of PATH.
 */
function onPath(programs) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** @returns {string | undefined} Chromium without its own windows, which takes far less CPU. */
export function findHeadlessShell() {
  if (process.env.CHROMIUM_PATH) return undefined;
  return onPath(['chromium-headless-shell']).find((path) => existsSync(path));
}

/** @returns {Promise<string | undefined>} CHROMIUM_PATH, a browser on PATH, or Playwright's own. */
export async function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const { chromium } = await import('@playwright/test');
  return [...onPath(names), chromium.executablePath()].find((path) => existsSync(path));
}

/** @returns {Promise<string>} The path of a Chromium, which is installed if there is none. */
export async function ensureChromium() {
  if (!(await findChromium())) {
    const install = ['node_modules/@playwright/test/cli.js', 'install', 'chromium', '--no-shell'];
    spawnSync(process.execPath, install, { cwd: root, stdio: 'inherit', timeout: 300_000 });
  }
  if (!(await findChromium()) && process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')) {
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', 'chromium'], { DEBIAN_FRONTEND: 'noninteractive' });
  }
  const found = await findChromium();
  if (found) return found;
  console.error('No Chromium was found or could be installed. Set CHROMIUM_PATH to one.');
  process.exit(1);
}
