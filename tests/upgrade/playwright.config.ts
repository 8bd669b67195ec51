import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

export default defineConfig({
  ...base,
  testDir: '.',
  globalSetup: '../support/ensure-built.ts',
  outputDir: '../../test-results/upgrade',
  // The first test to run builds the release.
  workers: 1,
  timeout: 600_000,
});
