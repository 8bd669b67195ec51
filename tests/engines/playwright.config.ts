import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. WebDriver drives the browsers, which are the system's own.
export default defineConfig({
  globalSetup: '../support/ensure-built.ts',
  outputDir: '../../test-results/engines',
  fullyParallel: true,
  // They share one sound server, whose output is recorded.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  projects: [
    // `tests/e2e` flies the flight in Chromium.
    { name: 'chromium', use: { engine: 'chromium' }, testMatch: 'sound.spec.ts' },
    ...['webkit', 'firefox'].map((engine) => ({ name: engine, use: { engine } })),
  ],
});
