import { ensureChromium } from './lib/chromium.js';
import { ensureBuilt, run } from './lib/project.js';

ensureBuilt();
const CHROMIUM_PATH = await ensureChromium();
run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run']);
run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test'], { CHROMIUM_PATH });
