import { Api } from '#client/offline/api.ts';
import { authorOf, type DeviceDb } from '#client/offline/device-db.ts';
import { mediaCacheName } from '#client/offline/media-cache.ts';
import { retire } from '#client/offline/reopen.ts';
import { requeuePictures } from '#client/offline/requeue-pictures.ts';
import { BACKGROUND_SYNC_TAG, syncInTurn } from '#client/offline/sync.ts';
import type { TabChannel } from '#client/offline/tab-channel.ts';
import { postThrough, sendUploadsInTurn } from '#client/offline/upload-sender.ts';
import { Uploads } from '#client/offline/uploads.ts';
import { UserDb } from '#client/offline/user-db.ts';
import { toLocale } from '#domain/locale.ts';

declare const self: ServiceWorkerGlobalScope;

declare global {
  interface ServiceWorkerGlobalScopeEventMap {
    sync: ExtendableEvent & { tag: string };
  }
}

/** Sends the outbox, then the pictures, with no page open. A rejection makes the browser try again later. */
async function sendOutbox(device: DeviceDb, tabs: TabChannel): Promise<void> {
  const account = await device.signedIn();
  if (!account) return;
  const locale = toLocale((await device.settings.get('locale'))?.value);
  const network = { origin: self.location.origin, fetch: fetch.bind(self), locale: () => locale };
  const api = new Api(network, device, account.storage, () => tabs.tell('account'));
  const db = new UserDb(account.storage);
  const openCache = (): Promise<Cache> => caches.open(mediaCacheName(account.storage));
  const onChanged = (): void => tabs.tell('uploads');
  const uploads = new Uploads({ db, now: Date.now, newId: () => crypto.randomUUID(), onChanged });
  try {
    const onStored = (): void => tabs.tell('synced');
    await syncInTurn(navigator.locks, {
      db,
      api,
      author: authorOf(account),
      now: Date.now,
      onStored,
      beforeSend: (changes) => requeuePictures({ db, api, uploads, openCache }, changes),
    });
    await sendUploadsInTurn(navigator.locks, {
      db,
      post: postThrough(api),
      openCache,
      onSettled: onChanged,
    });
  } finally {
    retire(db);
  }
}

export function syncInBackground(device: DeviceDb, tabs: TabChannel): void {
  self.addEventListener('sync', (event) => {
    if (event.tag === BACKGROUND_SYNC_TAG) event.waitUntil(sendOutbox(device, tabs));
  });
}
