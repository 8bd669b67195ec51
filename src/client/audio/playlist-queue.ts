import type { CatalogueItem } from '#domain/catalogue/items.ts';
import { findTrack } from '#domain/catalogue/tracks.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import type { PlayedMix } from '#domain/listening/mixes/playable.ts';
import type { Playlist } from '#domain/listening/playlists/playlist.ts';
import type { Queue } from './player-state.ts';

/** A playlist as the player takes it: without tracks that have left the catalogue. */
export function playlistQueue({ id, data }: Doc<Playlist>, catalogue: CatalogueItem[]): Queue {
  const entries = data.tracks.flatMap((entry) => {
    const track = findTrack(catalogue, entry);
    return track ? [{ id: entry.id, track }] : [];
  });
  return { source: id, name: data.name, entries };
}

/** A mix by itself. Downloads are remembered under its key. */
export function mixQueue(track: PlayedMix, name: string): Queue {
  return { source: track.key, name, entries: [{ id: track.key, track }] };
}
