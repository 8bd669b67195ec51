import { installation } from '#client/data/installation.ts';
import { keptPictures } from '#client/data/named-pictures.ts';
import type { Workspace } from '#client/data/workspace.ts';
import { Refused, Unreachable } from '#client/offline/http.ts';
import { picturesOf } from '#domain/catalogue/tracks.ts';
import type { Locale } from '#domain/locale.ts';
import { allOf, wishesOf } from './wishes.ts';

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
  const wishes = allOf(wishesOf(workspace, locale));
  for (const wish of wishes) await downloads.add(wish);
  const covers = picturesOf(catalogue.state.get().items ?? []);
  const extras = wishes.flatMap((wish) => wish.extras);
  await pictures.keep([...new Set([...keptPictures(workspace), ...covers, ...extras])]);
}
