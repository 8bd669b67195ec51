import { createPartialResponse } from 'workbox-range-requests';
import type { DeviceDb } from '#client/offline/device-db.ts';
import { mediaCacheName, pathsIn } from '#client/offline/downloads.ts';

declare const self: ServiceWorkerGlobalScope;

/** Answers for the signed-in user's downloads. Returns the function that rereads them. */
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
      const paths = opened ? await pathsIn(opened) : new Set<string>();
      if (cache === opening) downloaded = paths;
    });
  }

  async function answer(request: Request, path: string): Promise<Response> {
    const whole = await (await cache)?.match(path);
    if (!whole) return fetch(request);
    // Audio from a cache cannot seek without a 206.
    return request.headers.has('range') ? createPartialResponse(request, whole) : whole;
  }

  self.addEventListener('fetch', (event) => {
    const { request } = event;
    const { origin, pathname } = new URL(request.url);
    const isMedia = origin === self.location.origin && pathname.startsWith('/media/');
    // Other media is left to the browser, which streams better than a worker relays.
    if (isMedia && request.method === 'GET' && downloaded?.has(pathname) !== false) {
      event.respondWith(answer(request, pathname));
    }
  });

  reload();
  return reload;
}
