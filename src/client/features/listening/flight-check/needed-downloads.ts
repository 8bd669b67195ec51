import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import {
  contentsFor,
  contentsOfTracks,
  documentSet,
  trackSet,
} from '#client/data/download-sets.ts';
import type { Workspace } from '#client/data/workspace.ts';
import type { DownloadRequest } from '#client/widgets/listening/use-download.ts';
import { recordingsOf, starterTracks } from '#domain/catalogue/recordings.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import type { Locale } from '#domain/locale.ts';

/** What should be on the device before a flight. */
export interface NeededDownloads {
  tools: DownloadRequest[];
  /** What her documents play, and whatever else she has asked to have offline. */
  own: DownloadRequest[];
  /** Offered while `own` holds nothing to listen to. */
  starter: DownloadRequest | undefined;
}

const hasFiles = ({ files }: DownloadRequest): boolean => files.length > 0;

export function neededDownloadsOf(
  { replica, catalogue, downloads }: Workspace,
  locale: Locale,
): NeededDownloads {
  const items = catalogue.state.get().items ?? [];
  const tools = recordingsOf(items, locale)
    .filter(({ isNeeded }) => isNeeded)
    .map(({ kind, label, urls, captions }): DownloadRequest => {
      return { source: kind, kind: 'tool', name: i18n._(label), ...contentsFor(urls, captions) };
    })
    .filter(hasFiles);
  const ofTools = new Set(tools.flatMap(({ files }) => files.map(({ url }) => url)));

  const asked = downloads.sets
    .get()
    .filter(
      ({ status, files }) => status === 'wanted' && files.some(({ url }) => !ofTools.has(url)),
    );
  const ofDocuments = [...replica.state.get().documents.values()].flatMap((doc) => {
    const tracks = doc.deletedAt === null ? kindNamed(doc.kind)?.tracks?.(doc.data, items) : [];
    return documentSet(doc, items) ?? tracks?.map((track) => trackSet(track, locale)) ?? [];
  });
  const own = [
    ...new Map([...asked, ...ofDocuments].map((request) => [request.source, request])).values(),
  ]
    .filter((request) => hasFiles(request) && request.kind !== 'tool')
    .sort((a, b) => a.name.localeCompare(b.name));

  const starter: DownloadRequest = {
    source: 'starter',
    kind: 'tracks',
    name: i18n._(msg`Starter sounds`),
    ...contentsOfTracks(starterTracks(items)),
  };
  const hasSounds = own.some(({ kind }) => kind !== 'video');
  return { tools, own, starter: hasSounds || !hasFiles(starter) ? undefined : starter };
}

export function allOf({ tools, own, starter }: NeededDownloads): DownloadRequest[] {
  return [...tools, ...own, ...(starter ? [starter] : [])];
}
