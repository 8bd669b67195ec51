import { useMemo } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { type Track, tracksOf } from '#domain/catalogue/tracks.ts';
import { openingAt } from '#domain/listening/endless/opening.ts';

/** The track that each audio or video address belongs to. */
export function useTracksByUrl(): Map<string, Track> {
  const catalogue = useCatalogue();
  return useMemo(
    () =>
      new Map(
        tracksOf(catalogue).flatMap((track) =>
          [track.audioUrl, openingAt(track.audioUrl), track.videoUrl].flatMap((url) =>
            url ? [[url, track] as const] : [],
          ),
        ),
      ),
    [catalogue],
  );
}
