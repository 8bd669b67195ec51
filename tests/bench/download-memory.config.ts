import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';
import { wholeBrowser } from '../support/whole-browser.ts';

export default defineConfig(base, {
  testDir: '.',
  testMatch: 'download-memory.ts',
  globalSetup: '../support/ensure-built.ts',
  outputDir: '../../test-results',
  timeout: 900_000,
  workers: 1,
  use: { launchOptions: wholeBrowser },
});
