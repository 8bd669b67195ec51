import { useEffect } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { type SetSummary, summaryOf } from '#client/offline/download-summary.ts';
import { urlsOf } from '#client/offline/set-files.ts';
import type { DownloadSet } from '#client/offline/user-db.ts';
import { useStore } from '#client/state/use-store.ts';

export type DownloadRequest = Omit<DownloadSet, 'status'>;

/** How far something is downloaded, and whether the user has asked for it, and whether she still wants it. */
export function useDownload(
  request: DownloadRequest,
): SetSummary & { asked: boolean; wanted: boolean } {
  const { downloads, facts } = useWorkspace();
  const sizes = useStore(facts.state);
  const set = useStore(downloads.sets).find(({ source }) => source === request.source);
  const urls = urlsOf(request);
  const unsized = urls.filter((url) => !sizes.has(url)).join(' ');
  useEffect(() => {
    if (unsized) void facts.measure(unsized.split(' '));
  }, [facts, unsized, sizes]);
  const wanted = set?.status === 'wanted';
  const summary = summaryOf(urls, wanted, useStore(downloads.state), sizes);
  return { ...summary, asked: set !== undefined, wanted };
}
