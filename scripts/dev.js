// The app with hot reload, in front of a demo server that restarts when its code changes.
import { once } from 'node:events';
import { createServer as createSocket } from 'node:net';
import { ensureInstalled, root } from './lib/project.js';

ensureInstalled();
const { createServer } = await import('vite');

const probe = createSocket().listen(0, '127.0.0.1');
await once(probe, 'listening');
const { port: apiPort } = /** @type {import('node:net').AddressInfo} */ (probe.address());
await once(probe.close(), 'close');

const { HOST: host = '127.0.0.1', PORT: port = '3000' } = process.env;
const api = `http://127.0.0.1:${apiPort}`;
const vite = await createServer({
  root,
  clearScreen: false,
  server: { host, port: Number(port), strictPort: true, proxy: { '^/(api|media)/': api } },
});
await vite.listen();

const env = {
  MASAR_DEMO_PASSWORD: crypto.randomUUID().slice(0, 13),
  MASAR_PUBLIC_URL: `http://${host}:${port}`,
  MASAR_LOG_LEVEL: 'warn',
  ...process.env,
  HOST: '127.0.0.1',
  PORT: String(apiPort),
};

/** @returns {Promise<(() => Promise<void>) | void>} The function that stops it, if it started. */
async function startApi() {
  try {
    const { readConfig } = await vite.ssrLoadModule('/src/server/config.ts');
    const { serve } = await vite.ssrLoadModule('/src/server/cli/serve.ts');
    return await serve(readConfig(env, { demo: true }));
  } catch (error) {
    console.error(error);
  }
}

let running = startApi();
vite.watcher.on('change', (file) => {
  if (!/[\\/](src[\\/](server|domain)|content|locales)[\\/]/.test(file.slice(root.length - 1)))
    return;
  running = running.then((stop) => stop?.()).then(startApi);
});
