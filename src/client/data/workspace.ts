import { type QueryClient, replaceEqualDeep } from '@tanstack/react-query';
import { sendFarewells } from '#client/offline/accounts.ts';
import { Api } from '#client/offline/api.ts';
import { Catalogue } from '#client/offline/catalogue.ts';
import { type Account, authorOf } from '#client/offline/device-db.ts';
import { Downloads } from '#client/offline/downloads.ts';
import { resolveIssue, type WayOut } from '#client/offline/issues.ts';
import { mediaCacheName } from '#client/offline/media-cache.ts';
import { MediaFacts } from '#client/offline/media-facts.ts';
import { type News, openNews } from '#client/offline/news.ts';
import { Pictures } from '#client/offline/pictures.ts';
import { retire } from '#client/offline/reopen.ts';
import { Replica } from '#client/offline/replica.ts';
import { requeuePictures } from '#client/offline/requeue-pictures.ts';
import { SyncLoop } from '#client/offline/sync-loop.ts';
import { syncInTurn } from '#client/offline/sync.ts';
import { Uploads } from '#client/offline/uploads.ts';
import { UserDb } from '#client/offline/user-db.ts';
import type { SyncReply } from '#domain/sync/protocol.ts';
import { newId, thisDevice } from './device.ts';
import { startDownloadTriggers } from './download-triggers.ts';
import { keepStorage } from './keep-storage.ts';
import { localJournal, LocalKeys } from './local-keys.ts';
import { tieToPage } from './page-transactions.ts';
import { openQueryCache } from './query-cache.ts';
import { refreshSite } from './site.ts';
import { startSyncTriggers } from './sync-triggers.ts';
import { startUploadTriggers } from './upload-triggers.ts';

const CATALOGUE_FRESH_MS = 5 * 60_000;

/** Everything that one signed-in user has open in this page: sync rule 12. */
export interface Workspace {
  account: Account;
  db: UserDb;
  api: Api;
  replica: Replica;
  loop: SyncLoop;
  catalogue: Catalogue;
  downloads: Downloads;
  pictures: Pictures;
  uploads: Uploads;
  facts: MediaFacts;
  keys: LocalKeys;
  queries: QueryClient;
  resolveIssue(documentId: string, way: WayOut): Promise<boolean>;
  /** Aborts when the workspace closes. */
  closed: AbortSignal;
  close(): void;
}

export async function openWorkspace(account: Account, onSignedOut: () => void): Promise<Workspace> {
  const { storage } = account;
  const db = tieToPage(new UserDb(storage));
  const keys = new LocalKeys(storage);
  const api = new Api(thisDevice.network, thisDevice.device, storage, onSignedOut);
  const context = { db, api, author: authorOf(account), now: Date.now, newId };
  const quietly = (work: Promise<void>): void => void work.catch(() => undefined);

  const news = openNews((what: News) => {
    if (what === 'outbox' || what === 'synced') quietly(replica.refresh());
    if (what === 'synced' && loop.state.get().obstacle === 'offline') void loop.now();
    if (what === 'downloads') quietly(downloads.load());
    if (what === 'uploads') quietly(uploads.load());
    if (what === 'catalogue') quietly(catalogue.load());
  });
  const onSaved = (): void => {
    keepStorage();
    news.tell('outbox');
    loop.soon();
  };
  const replica = new Replica({
    ...context,
    journal: localJournal(keys),
    reuse: replaceEqualDeep,
    // Or the sync for the change before would start while this one is being saved.
    onChange: () => loop.soon(),
    onSaved,
  });
  const catalogue = new Catalogue(db, api, () => news.tell('catalogue'));
  const closing = new AbortController();
  const facts = new MediaFacts(db, api);
  const media = {
    db,
    api,
    facts,
    // Opening a cache makes it, which after a logout would leave one behind.
    openCache: async () => {
      closing.signal.throwIfAborted();
      return caches.open(mediaCacheName(storage));
    },
    onStored: () => news.tell('downloads'),
    closed: closing.signal,
  };
  const pictures = new Pictures(media);
  const uploads = new Uploads({ ...context, onChanged: () => news.tell('uploads') });
  const downloads = new Downloads({
    ...media,
    pictures,
    locks: navigator.locks,
    estimate: async () => navigator.storage?.estimate?.() ?? {},
    random: Math.random,
  });

  let catalogueCheckedAt = -Infinity;
  let edition: string | undefined;
  const loop = new SyncLoop(async () => {
    let shown = Promise.resolve();
    const onStored = (reply: SyncReply): void => {
      if (reply.edition !== edition) {
        ({ edition } = reply);
        catalogueCheckedAt = -Infinity;
        refreshSite();
      }
      quietly((shown = replica.refresh()));
      news.tell('synced');
    };
    await syncInTurn(navigator.locks, {
      ...context,
      onStored,
      beforeSend: (changes) => requeuePictures({ ...media, uploads }, changes),
    });
    await shown;
    quietly(sendFarewells(thisDevice));
    if (
      !catalogue.state.get().items ||
      !facts.isListed ||
      performance.now() - catalogueCheckedAt > CATALOGUE_FRESH_MS
    ) {
      catalogueCheckedAt = performance.now();
      void catalogue.revalidate().then(() => facts.refresh());
    }
  }, Math.random);

  const [cache] = await Promise.all([
    openQueryCache(keys),
    replica.save().then(() => replica.refresh()),
    catalogue.load(),
    facts.load(),
    downloads.load(),
    uploads.load(),
  ]);
  const workspace: Workspace = {
    account,
    db,
    api,
    replica,
    loop,
    catalogue,
    downloads,
    pictures,
    uploads,
    facts,
    keys,
    queries: cache.queries,
    async resolveIssue(documentId, way) {
      await replica.save();
      const resolved = await resolveIssue(context, documentId, way);
      await replica.refresh();
      onSaved();
      return resolved;
    },
    closed: closing.signal,
    close() {
      closing.abort();
      loop.stop();
      news.close();
      cache.close();
      retire(db);
    },
  };
  startSyncTriggers(workspace, closing.signal);
  startDownloadTriggers(workspace);
  startUploadTriggers(workspace, {
    ...media,
    onSettled() {
      quietly(uploads.load());
      news.tell('uploads');
      media.onStored();
    },
  });
  return workspace;
}
