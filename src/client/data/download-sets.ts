import type { Downloads } from '#client/offline/downloads.ts';
import type { DownloadSet, StandIn } from '#client/offline/user-db.ts';
import type { Shown } from '#client/offline/views.ts';
import type { CatalogueItem } from '#domain/catalogue/items.ts';
import { isOwnMedia, mediaPlaces } from '#domain/catalogue/media.ts';
import { findTrack } from '#domain/catalogue/tracks.ts';
import { openingAt } from '#domain/listening/endless/opening.ts';
import { mixes, playedDocument } from '#domain/listening/mixes/kind.ts';
import { filesOf, isMix, type Playable } from '#domain/listening/mixes/playable.ts';
import { playlists } from '#domain/listening/playlists/kind.ts';
import type { Locale } from '#domain/locale.ts';

type Contents = Pick<DownloadSet, 'files' | 'extras'>;
type Maybe = string | null | undefined;

/** The files and extras of a set. What another site holds cannot be kept, and is left out. */
export function contentsFor(urls: Maybe[], extras: Maybe[]): Contents {
  const own = (all: Maybe[]): string[] => [
    ...new Set(all.flatMap((url) => (url && isOwnMedia(url) ? [url] : []))),
  ];
  return { files: own(urls).map((url) => ({ url })), extras: own(extras) };
}

export function contentsOfTracks(tracks: Playable[]): Contents {
  return contentsFor(
    tracks.flatMap(filesOf),
    tracks.map(({ imageUrl }) => imageUrl),
  );
}

/** Whether it plays with no network. A mix's layer needs its opening or its whole track. */
export function isOnDevice(track: Playable, downloads: Downloads): boolean {
  if (!isMix(track)) return downloads.canPlay(track.audioUrl);
  return track.layers.every(({ track: { audioUrl } }) =>
    [audioUrl, openingAt(audioUrl)].some((url) => downloads.canPlay(url)),
  );
}

export function trackSet(track: Playable, locale: Locale): Omit<DownloadSet, 'status'> {
  const { key: source, name } = track;
  return { source, kind: 'tracks', name: name[locale], ...contentsOfTracks([track]) };
}

/** A playlist or a mix as a set, or undefined if the document is neither or is deleted. */
export function documentSet(
  doc: Shown | undefined,
  catalogue: CatalogueItem[],
): Omit<DownloadSet, 'status'> | undefined {
  if (doc?.deletedAt !== null) return undefined;
  if (mixes.holds(doc)) {
    const contents = contentsOfTracks([playedDocument(doc, catalogue)]);
    return { source: doc.id, kind: 'playlist', name: doc.data.name, ...contents };
  }
  if (!playlists.holds(doc)) return undefined;
  const tracks = doc.data.tracks.flatMap((entry) => findTrack(catalogue, entry) ?? []);
  return { source: doc.id, kind: 'playlist', name: doc.data.name, ...contentsOfTracks(tracks) };
}

/** What a set should be by now: a playlist as edited, and each file as the operator last set it. */
export function upToDate(
  set: DownloadSet,
  doc: Shown | undefined,
  catalogue: CatalogueItem[],
  places = mediaPlaces(catalogue),
): DownloadSet {
  const playlist = set.kind === 'playlist' ? documentSet(doc, catalogue) : set;
  if (!playlist) return { ...set, status: 'deleted' };
  const files = playlist.files.map(({ url, place }) => {
    const moved = place && places.get(place);
    if (moved) return { url: moved, place };
    const found = [...places].find(([, there]) => there === url)?.[0];
    return found ? { url, place: found } : { url };
  });
  return { ...playlist, files, status: set.status === 'deleted' ? 'wanted' : set.status };
}

/** The files of `old` that are here, and whose successors in `next` are not yet. */
export function standInsFor(
  old: DownloadSet,
  next: DownloadSet,
  places: Map<string, string>,
  has: (url: string) => boolean,
): StandIn[] {
  return [...old.files, ...(old.standIns ?? [])].flatMap(({ url, place }) => {
    const successor = place && places.get(place);
    if (!place || !successor || has(successor) || !has(url)) return [];
    return next.files.some((file) => file.url === successor) ? [{ url, place, successor }] : [];
  });
}

/** The files of `old` whose place in the catalogue now holds another. */
export function replacedFiles(old: DownloadSet, places: Map<string, string>): string[] {
  const listed = new Set(places.values());
  return [...old.files, ...(old.standIns ?? [])]
    .filter(({ url, place }) => place && places.has(place) && !listed.has(url))
    .map(({ url }) => url);
}
