import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lingui } from '@lingui/vite-plugin';
import { build } from 'vite';
import { linguiMacros } from '../../../scripts/lib/lingui-macros.js';
import { root } from '../../../scripts/lib/project.js';

const folder = join(root, 'tests', 'support', 'video');
const clip = readFileSync(join(folder, 'five-seconds.mp4'));

async function bundle() {
  // Vite would set it to production, and later tests' translator would then stop filling in values.
  process.env.NODE_ENV ??= 'test';
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [linguiMacros(), lingui()],
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { runtime: 'automatic', development: false } },
    build: {
      write: false,
      minify: false,
      lib: { entry: join(folder, 'page.tsx'), formats: ['iife'], name: 'stage' },
    },
  });
  return output[0].code;
}

/** Opens page.tsx. `window.clip` is the address of a five-second video. */
export async function openStage(page) {
  await page.route('https://stage.test/', (route) =>
    route.fulfill({ contentType: 'text/html; charset=utf-8', body: '<main></main>' }),
  );
  await page.goto('https://stage.test/');
  await page.addScriptTag({ content: await bundle() });
  await page.evaluate(
    (bytes) => {
      window.clip = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'video/mp4' }));
    },
    [...clip],
  );
}

/**
 * Answers for YouTube and Vimeo with a frame that notes what it is told in `window.heard`, and
 * greets the way that they do. Returns the requests for frames.
 */
export async function answerEmbeds(context) {
  const requests = [];
  const body = `<!doctype html><html lang="en"><title>Player</title><script>
    window.heard = [];
    window.say = (message) => parent.postMessage(JSON.stringify(message), '*');
    onmessage = ({ data }) => {
      const { event, method, func, args, value } = JSON.parse(data);
      heard.push([func ?? method ?? event, args?.[0] ?? value].join(' ').trim());
      if (event === 'listening') say({ event: 'onReady' });
      if (method === 'ping') say({ method: 'ping' });
    };
  </script>`;
  await context.route(/^https:\/\/[^/]*(youtube|vimeo)/, (route) => {
    requests.push(route.request());
    return route.fulfill({ contentType: 'text/html', body });
  });
  return requests;
}

/** What the one embedded frame has been told, and a way to have it speak. */
export function embedIn(page) {
  const html = page.frameLocator('iframe').locator('html');
  return {
    heard: () => html.evaluate(() => window.heard),
    say: (message) => html.evaluate((_, what) => window.say(what), message),
  };
}
