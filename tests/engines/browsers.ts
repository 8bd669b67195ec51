import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const locate = (script) => execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim();

const engines = {
  chromium: (port) => ({
    command: ['chromedriver', `--port=${port}`],
    capabilities: {
      'goog:chromeOptions': {
        args: [
          '--headless',
          '--no-sandbox',
          '--disable-background-networking',
          '--disable-dev-shm-usage',
        ],
      },
    },
  }),
  webkit: (port) => ({
    command: ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    capabilities: {
      'webkitgtk:browserOptions': {
        binary: locate('ls /usr/lib/*/webkit2gtk-4.1/MiniBrowser'),
        args: ['--automation', '--autoplay-policy=allow'],
      },
    },
  }),
  firefox: (port) => ({
    command: ['geckodriver', `--port=${port}`, '--websocket-port=0'],
    capabilities: {
      // Firefox calls its maker's servers. A closed port stops that, and loopback goes past it.
      proxy: { proxyType: 'manual', httpProxy: '127.0.0.1:9', sslProxy: '127.0.0.1:9' },
      'moz:firefoxOptions': {
        binary: locate('command -v firefox-esr || command -v firefox'),
        args: ['-headless'],
      },
    },
  }),
};

/** Starts a browser with a new profile. */
export async function launch(engine) {
  const home = await mkdtemp(join(tmpdir(), 'masar-browser-'));
  const port = await findFreePort('127.0.0.1');
  const { command, capabilities } = engines[engine](port);
  const child = spawn(command[0], command.slice(1), {
    env: { ...process.env, HOME: home, TMPDIR: home },
    stdio: 'ignore',
    // A group of its own, so that the display and the browser end with the driver.
    detached: true,
  });
  await once(child, 'spawn');
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 60_000);
  const executor = new Executor(new HttpClient(url));
  const driver = WebDriver.createSession(executor, new Capabilities(capabilities));
  return {
    driver,
    home,
    async close() {
      await driver.quit().catch(() => undefined);
      process.kill(-child.pid);
      await once(child, 'close');
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
