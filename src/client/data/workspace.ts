import type { QueryClient } from '@tanstack/react-query';
import { Api } from '#client/offline/api.ts';
import { type Account, authorOf } from '#client/offline/device-db.ts';
import { retire } from '#client/offline/reopen.ts';
import { UserDb } from '#client/offline/user-db.ts';
import { Store } from '#client/state/store.ts';
import { newId, thisDevice } from './device.ts';
import { startDownloadTriggers } from './download-triggers.ts';
import { LocalKeys } from './local-keys.ts';
import { tieToPage } from './page-transactions.ts';
import { openQueryCache } from './query-cache.ts';
import { startSyncTriggers } from './sync-triggers.ts';
import { startUploadTriggers } from './upload-triggers.ts';
import type { UserContext } from './user-context.ts';
import { openDocuments, type WorkspaceDocuments } from './workspace-documents.ts';
import { openMedia, type WorkspaceMedia } from './workspace-media.ts';

/** Everything that one signed-in user has open in this page: sync rule 12. */
export interface Workspace extends UserContext, WorkspaceDocuments, WorkspaceMedia {
  queries: QueryClient;
  /** False while only the documents have been read, which is enough for Today's lists. */
  isWhole: Store<boolean>;
  /** Reads the catalogue, downloads and uploads, and starts to sync. */
  openRest(): Promise<void>;
  close(): void;
}

export async function openWorkspace(account: Account, onSignedOut: () => void): Promise<Workspace> {
  const { storage } = account;
  const closing = new AbortController();
  const context: UserContext = {
    account,
    author: authorOf(account),
    db: tieToPage(new UserDb(storage)),
    keys: new LocalKeys(storage),
    api: new Api(thisDevice.network, thisDevice.device, storage, onSignedOut),
    now: Date.now,
    newId,
    closed: closing.signal,
  };
  const media = openMedia(context);
  const documents = openDocuments(context, media);

  const [cache] = await Promise.all([
    openQueryCache(context.keys),
    documents.replica.save().then(() => documents.replica.refresh()),
  ]);
  const isWhole = new Store(false);
  async function openRest(): Promise<void> {
    const parts = [media.catalogue, media.facts, media.downloads, media.uploads];
    // What cannot be read now is read again at its next use.
    await Promise.allSettled(parts.map((part) => part.load()));
    if (closing.signal.aborted) return;
    startSyncTriggers(workspace);
    startDownloadTriggers(workspace);
    startUploadTriggers(workspace);
    isWhole.set(true);
  }
  function close(): void {
    closing.abort();
    cache.close();
    retire(context.db);
  }
  const { queries } = cache;
  const workspace = { ...context, ...documents, ...media, queries, isWhole, openRest, close };
  return workspace;
}
