import type { QueryClient } from '@tanstack/react-query';
import { Api } from '#client/offline/api.ts';
import { type Account, authorOf } from '#client/offline/device-db.ts';
import { retire } from '#client/offline/reopen.ts';
import { UserDb } from '#client/offline/user-db.ts';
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
    ...[media.catalogue, media.facts, media.downloads, media.uploads].map((part) => part.load()),
  ]);
  function close(): void {
    closing.abort();
    cache.close();
    retire(context.db);
  }
  const workspace = { ...context, ...documents, ...media, queries: cache.queries, close };
  startSyncTriggers(workspace);
  startDownloadTriggers(workspace);
  startUploadTriggers(workspace);
  return workspace;
}
