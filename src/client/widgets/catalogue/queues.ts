import type { Queue } from '#client/audio/player-state.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { type Track, type TrackKind, tracksOf } from '#domain/catalogue/tracks.ts';
import type { Playable } from '#domain/listening/mixes/playable.ts';

/** Downloads are remembered under `source`, so it must not change with the language or release. */
export function queueOf(source: string, name: string, tracks: Playable[]): Queue {
  return { source, name, entries: tracks.map((track) => ({ id: track.key, track })) };
}

export function useTracks(kind: TrackKind): Track[] {
  return tracksOf(useCatalogue()).filter(({ entityName }) => entityName === kind);
}
