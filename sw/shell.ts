import { cacheNames, clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

declare global {
  interface ExtendableEvent {
    addRoutes?(rule: { condition: { urlPattern: string }; source: 'network' }): Promise<void>;
  }
}

const PREVIOUS = 'masar-previous-version';

/** Other tabs go on running the old version until they reload, and still need its chunks. */
async function keepOldChunks(): Promise<void> {
  await caches.delete(PREVIOUS);
  const [current, previous] = await Promise.all(
    [cacheNames.precache, PREVIOUS].map((name) => caches.open(name)),
  );
  for (const request of (await current?.keys()) ?? []) {
    const response = request.url.includes('/assets/') && (await current?.match(request));
    if (response) await previous?.put(request, response);
  }
}

/** Precaches the whole app, and opens it on any address that is a screen. */
export function serveShell(): void {
  precacheAndRoute(self.__WB_MANIFEST);
  const denylist = [/^\/api(\/|$)/, /^\/media(\/|$)/, /^\/endless\.wav/];
  registerRoute(new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist }));
  registerRoute(
    ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/'),
    async ({ request }) =>
      (await caches.match(request, { cacheName: PREVIOUS, ignoreVary: true })) ?? fetch(request),
  );

  // In Chromium, a request that wakes this worker as a new version takes over holds that version
  // back for up to five minutes. The app calls the API all the time, so those calls go around it.
  self.addEventListener('install', (event) => {
    const adding = event.addRoutes?.({ condition: { urlPattern: '/api/*' }, source: 'network' });
    if (adding) event.waitUntil(adding);
  });

  clientsClaim();
  // That misses a page that is loading at the time, or is hard-reloaded later, so such a page asks.
  self.addEventListener('message', (event) => {
    if (event.data?.type === 'CLAIM') event.waitUntil(self.clients.claim());
  });
  // A new version waits until the user says yes.
  self.addEventListener('message', (event) => {
    if (event.data?.type !== 'SKIP_WAITING') return;
    event.waitUntil(
      keepOldChunks()
        .catch(() => undefined)
        .then(() => self.skipWaiting()),
    );
  });
}
