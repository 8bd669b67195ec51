import { installation } from '#client/data/installation.ts';
import { keptPictures } from '#client/data/named-pictures.ts';
import { useCatalogue, useCatalogueStatus } from '#client/data/use-catalogue.ts';
import { useMissingPictures } from '#client/data/use-missing-pictures.ts';
import { useSync } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { type SetSummary, summaryOf } from '#client/offline/download-summary.ts';
import { urlsOf } from '#client/offline/set-files.ts';
import { useStore } from '#client/state/use-store.ts';
import type { DownloadRequest } from '#client/widgets/listening/use-download.ts';
import { picturesOf } from '#domain/catalogue/tracks.ts';
import { allOf, type NeededDownloads, neededDownloadsOf } from './needed-downloads.ts';

export interface PictureCount {
  done: number;
  total: number;
  isWhole: boolean;
}

export interface Readiness {
  app: boolean;
  /** Undefined until this device has synced. */
  documents: { count: number; syncedAt: number } | undefined;
  pictures: PictureCount;
  /** The catalogue's pictures, and the tools' captions. */
  covers: PictureCount;
  requests: NeededDownloads;
  hasTools: boolean;
  hasSounds: boolean;
  /** All the needed downloads, summed as one. */
  files: SetSummary;
  isReady: boolean;
}

function usePictureCount(urls: string[], checks: number): PictureCount {
  const missing = useMissingPictures(urls, checks);
  const total = urls.length;
  return { total, done: total - (missing?.length ?? total), isWhole: missing?.length === 0 };
}

/** `checks` rises when the device should be looked at afresh. */
export function useReadiness(checks: number): Readiness {
  const workspace = useWorkspace();
  const { downloads, facts } = workspace;
  const { documents: all, lastSyncAt: syncedAt } = useSync();
  useStore(downloads.sets);
  const [states, sizes] = [useStore(downloads.state), useStore(facts.state)];
  const summary = (some: DownloadRequest[]): SetSummary =>
    summaryOf(urlsOf(...some), true, states, sizes);
  const requests = neededDownloadsOf(workspace, useLocale());

  const hasCatalogue = useCatalogueStatus() === 'ready';
  const app = useStore(installation).cached && hasCatalogue;
  const count = [...all.values()].filter(({ deletedAt }) => deletedAt === null).length;
  const documents = syncedAt === undefined ? undefined : { count, syncedAt };
  const pictures = usePictureCount(keptPictures(workspace), checks);
  const captions = requests.tools.flatMap(({ extras }) => extras);
  const covers = usePictureCount([...picturesOf(useCatalogue()), ...captions], checks);
  const files = summary(allOf(requests));
  return {
    ...{ app, documents, pictures, covers, requests, files },
    hasTools: hasCatalogue && summary(requests.tools).status === 'done',
    hasSounds: hasCatalogue && summary(allOf({ ...requests, tools: [] })).status === 'done',
    isReady: app && !!documents && pictures.isWhole && covers.isWhole && files.status === 'done',
  };
}
