import { replaceEqualDeep } from '@tanstack/react-query';
import { heldBy } from '#client/offline/set-files.ts';
import { mediaPlaces } from '#domain/catalogue/media.ts';
import { picturesOf } from '#domain/catalogue/tracks.ts';
import { replacedFiles, standInsFor, upToDate } from './download-sets.ts';
import { keptPictures } from './named-pictures.ts';
import { stayAwakeWhile } from './wake-lock.ts';
import type { Workspace } from './workspace.ts';

/** Runs `work` when called, never twice at once, and once more for calls that came meanwhile. */
function coalesced(work: () => Promise<void>): () => void {
  let running = false;
  let again = false;
  async function run(): Promise<void> {
    running = true;
    do {
      again = false;
      // A failure is ignored, because the next trigger tries again.
      await work().catch(() => undefined);
    } while (again);
    running = false;
  }
  return () => void (running ? (again = true) : run());
}

/** Brings every set into line with its playlist and the catalogue. */
export async function followSources(workspace: Workspace): Promise<void> {
  const { downloads, replica, catalogue } = workspace;
  const { items } = catalogue.state.get();
  if (!items || !downloads.sets.get().length) return;
  const places = mediaPlaces(items);
  const replaced: string[] = [];
  let changed = false;
  for (const set of downloads.sets.get()) {
    const fresh = upToDate(set, replica.state.get().documents.get(set.source), items, places);
    const standIns = standInsFor(set, fresh, places, (url) => downloads.has(url));
    const next = { ...fresh, standIns };
    if (replaceEqualDeep(set, next) === set) continue;
    changed = true;
    replaced.push(...replacedFiles(set, places));
    // The status is written only when it changes, so that a cancel made meanwhile stands.
    const { status, ...rest } = next;
    await downloads.update(set.source, status === set.status ? rest : next);
  }
  const held = new Set(heldBy(...downloads.sets.get()));
  const useless = replaced.filter((url) => !held.has(url));
  if (useless.length) await downloads.remove(useless);
  if (changed) await downloads.sweep();
}

async function keepPictures(workspace: Workspace): Promise<void> {
  const { catalogue, downloads, pictures } = workspace;
  const { items } = catalogue.state.get();
  if (!items) return;
  const extras = downloads.sets.get().flatMap((set) => set.extras);
  const urls = [...new Set([...extras, ...picturesOf(items)])];
  await pictures.keepOnly([...urls, ...keptPictures(workspace)]);
  await pictures.keep(urls);
  // Another tab may have stored them, or the server refused the last.
  pictures.arrivals.set(pictures.arrivals.get() + 1);
}

/** Everything that starts a download other than a tap, until the workspace closes. */
export function startDownloadTriggers(workspace: Workspace): void {
  const { downloads, facts, replica, catalogue, loop, closed } = workspace;
  const follow = coalesced(() => followSources(workspace));
  const fetchPictures = coalesced(() => keepPictures(workspace));

  const fetchNamed = coalesced(() => workspace.pictures.keep(keptPictures(workspace)));

  let { documents } = replica.state.get();
  replica.state.subscribe(() => {
    const old = documents;
    ({ documents } = replica.state.get());
    const edited = ({ source }: { source: string }): boolean =>
      old.get(source) !== documents.get(source);
    if (downloads.sets.get().some(edited)) follow();
  });
  downloads.sets.subscribe(follow);
  catalogue.state.subscribe(follow);
  facts.state.subscribe(fetchPictures);

  let reachable = false;
  loop.state.subscribe(() => {
    const { tried, obstacle, running } = loop.state.get();
    if (tried && !running && obstacle !== 'offline') fetchNamed();
    const was = reachable;
    reachable = tried && !obstacle;
    if (!reachable || was) return;
    downloads.resume();
    if (facts.isListed) fetchPictures();
  });
  // A browser evicts while the app is out of sight.
  document.addEventListener(
    'visibilitychange',
    () => void (document.hidden || downloads.load().catch(() => undefined)),
    { signal: closed },
  );
  stayAwakeWhile(
    downloads.state,
    (all) => [...all.values()].some(({ status }) => status === 'active'),
    closed,
  );
  follow();
}
