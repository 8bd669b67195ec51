import { ensureChromium } from './lib/chromium.js';
import { ensureBuilt, run } from './lib/project.js';

ensureBuilt();
await ensureChromium();
run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run']);
run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test']);
