import type { DeviceDb } from '#client/offline/device-db.ts';
import { ENDLESS_PATH } from '#client/offline/endless-file.ts';
import { contentsOf, mediaCacheName } from '#client/offline/media-cache.ts';
import { answerEndless } from './endless.ts';
import { answerFrom } from './ranges.ts';

declare const self: ServiceWorkerGlobalScope;

/** Answers for the signed-in user's downloads and endless sounds. Returns the function that rereads them. */
export function serveDownloads(device: DeviceDb): () => void {
  let cache: Promise<Cache | undefined>;
  /** Undefined while it is being read. */
  let downloaded: Set<string> | undefined;

  async function open(): Promise<Cache | undefined> {
    const account = await device.signedIn();
    return account && caches.open(mediaCacheName(account.storage));
  }

  function reload(): void {
    downloaded = undefined;
    const opening = (cache = open().catch(() => undefined));
    void opening.then(async (opened) => {
      const paths = opened ? (await contentsOf(opened)).files : new Set<string>();
      if (cache === opening) downloaded = paths;
    });
  }

  async function answer(request: Request): Promise<Response> {
    const opened = await cache;
    return (opened && (await answerFrom(opened, request))) ?? fetch(request);
  }

  self.addEventListener('fetch', (event) => {
    const { request } = event;
    const { origin, pathname } = new URL(request.url);
    if (origin !== self.location.origin) return;
    if (pathname === ENDLESS_PATH)
      return event.respondWith(cache.then((opened) => answerEndless(opened, request)));
    const isMedia = pathname.startsWith('/media/');
    // The app's own fetches carry a token, and want the server's copy.
    if (!isMedia || request.method !== 'GET' || request.headers.has('authorization')) return;
    // Other media is left to the browser, which streams better than a worker relays.
    if (downloaded?.has(pathname) !== false) event.respondWith(answer(request));
  });

  reload();
  return reload;
}
