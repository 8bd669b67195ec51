import config from '../../playwright.config.ts';
import { findChromium } from '../../scripts/lib/chromium.js';

/** Launch options for what the headless shell cannot show: installing, Background Sync, true speed. */
export const wholeBrowser = { ...config.use.launchOptions, executablePath: await findChromium() };
