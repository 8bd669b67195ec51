import { defineConfig } from '@playwright/test';
import { findChromium, findHeadlessShell } from './scripts/lib/chromium.js';

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/support/ensure-built.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Generous, because they guard against a hang and say nothing about speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    navigationTimeout: 60_000,
    screenshot: 'only-on-failure',
    // Without a GPU each frame of an animation is costly, and a click waits for its end.
    reducedMotion: 'reduce',
    launchOptions: {
      executablePath: findHeadlessShell() ?? (await findChromium()),
      args: ['--disable-background-networking'],
    },
  },
});
