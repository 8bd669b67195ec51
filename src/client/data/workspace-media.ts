import { Catalogue } from '#client/offline/catalogue.ts';
import { Downloads } from '#client/offline/downloads.ts';
import { mediaCacheName } from '#client/offline/media-cache.ts';
import { MediaFacts } from '#client/offline/media-facts.ts';
import { Pictures } from '#client/offline/pictures.ts';
import { requeuePictures } from '#client/offline/requeue-pictures.ts';
import { openTabChannel } from '#client/offline/tab-channel.ts';
import { Uploads } from '#client/offline/uploads.ts';
import type { OutboxRow } from '#domain/sync/outbox-row.ts';
import { refreshSite } from './site.ts';
import { quietly, type UserContext } from './user-context.ts';

const CATALOGUE_FRESH_MS = 5 * 60_000;

/** The catalogue, downloads and pictures on this device. */
export interface WorkspaceMedia {
  catalogue: Catalogue;
  facts: MediaFacts;
  pictures: Pictures;
  uploads: Uploads;
  downloads: Downloads;
  openCache(): Promise<Cache>;
  /** Shows in every tab that the server has answered an upload. */
  noteUploadAnswered(): void;
  requeuePictures(changes: OutboxRow[]): Promise<void>;
  /** A sync's reply names the edition of the site and catalogue. A new one makes them stale. */
  noteEdition(edition: string | undefined): void;
  refreshIfStale(): void;
}

export function openMedia(context: UserContext): WorkspaceMedia {
  const { account, db, api, closed } = context;
  const tabs = openTabChannel((what) => {
    if (what === 'downloads') quietly(downloads.load());
    if (what === 'uploads') quietly(uploads.load());
    if (what === 'catalogue') quietly(catalogue.load());
  });
  closed.addEventListener('abort', () => tabs.close());

  async function openCache(): Promise<Cache> {
    // Opening a cache makes it, which after a logout would leave one behind.
    closed.throwIfAborted();
    return caches.open(mediaCacheName(account.storage));
  }

  const catalogue = new Catalogue(db, api, () => tabs.tell('catalogue'));
  const facts = new MediaFacts(db, api);
  const files = { ...context, facts, openCache, onStored: () => tabs.tell('downloads') };
  const pictures = new Pictures(files);
  const uploads = new Uploads({ ...context, onChanged: () => tabs.tell('uploads') });
  const downloads = new Downloads({
    ...files,
    pictures,
    locks: navigator.locks,
    estimate: async () => navigator.storage?.estimate?.() ?? {},
    random: Math.random,
  });

  let checkedAt = -Infinity;
  let knownEdition: string | undefined;
  return {
    ...{ catalogue, facts, pictures, uploads, downloads, openCache },
    noteUploadAnswered() {
      quietly(uploads.load());
      tabs.tell('uploads');
      tabs.tell('downloads');
    },
    requeuePictures: (changes) => requeuePictures({ ...files, uploads }, changes),
    noteEdition(edition) {
      if (edition === knownEdition) return;
      knownEdition = edition;
      checkedAt = -Infinity;
      refreshSite();
    },
    refreshIfStale() {
      const isFresh = performance.now() - checkedAt <= CATALOGUE_FRESH_MS;
      if (isFresh && catalogue.state.get().items && facts.isListed) return;
      checkedAt = performance.now();
      void catalogue.revalidate().then(() => facts.refresh());
    },
  };
}
