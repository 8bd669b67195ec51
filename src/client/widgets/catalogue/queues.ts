import type { Queue } from '#client/audio/player.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { type Track, type TrackKind, tracksOf } from '#domain/catalogue/tracks.ts';

/** Downloads are remembered under `source`, so it must not change with the language or release. */
export function queueOf(source: string, name: string, tracks: Track[]): Queue {
  return { source, name, entries: tracks.map((track) => ({ id: track.key, track })) };
}

export function useTracks(kind: TrackKind): Track[] {
  return tracksOf(useCatalogue()).filter(({ entityName }) => entityName === kind);
}
