import { installation } from '#client/data/installation.ts';
import { keptPictures } from '#client/data/named-pictures.ts';
import type { Workspace } from '#client/data/workspace.ts';
import { Refused, Unreachable } from '#client/offline/http.ts';
import { picturesOf } from '#domain/catalogue/tracks.ts';
import type { Locale } from '#domain/locale.ts';
import { allOf, neededDownloadsOf } from './needed-downloads.ts';

/** Documents first, since they say which pictures and tracks are needed. Downloads go on after it ends. */
export async function fetchMissing(workspace: Workspace, locale: Locale): Promise<void> {
  const { loop, catalogue, facts, pictures, downloads } = workspace;
  await loop.now();
  const { obstacle } = loop.state.get();
  if (obstacle === 'offline') throw new Unreachable();
  if (typeof obstacle === 'object') throw new Refused(obstacle);
  // A worker whose first download broke off tries again when it is registered again.
  if (!installation.get().cached)
    navigator.serviceWorker?.register('/worker.js').catch(() => undefined);
  await catalogue.revalidate();
  await facts.refresh();
  await downloads.load();
  const requests = allOf(neededDownloadsOf(workspace, locale));
  for (const request of requests) await downloads.add(request);
  const covers = picturesOf(catalogue.state.get().items ?? []);
  const extras = requests.flatMap((request) => request.extras);
  await pictures.keep([...new Set([...keptPictures(workspace), ...covers, ...extras])]);
}
