import { useEffect } from 'react';
import { trackSet } from '#client/data/download-sets.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useIsOffline } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { usePicked } from '#client/state/use-store.ts';
import { findTrack } from '#domain/catalogue/tracks.ts';

/** `url` is undefined when there is nothing to play. */
export interface Music {
  url: string | undefined;
  offline: boolean;
}

/** A tool's music. Opening the tool online downloads it, as one of the user's own downloads. */
export function useMusic(entityId: 'story' | 'magic'): Music {
  const { downloads } = useWorkspace();
  const [locale, offline] = [useLocale(), useIsOffline()];
  const track = findTrack(useCatalogue(), { entityName: 'storyTrack', entityId });
  const onDevice = usePicked(downloads.state, () => downloads.canPlay(track?.audioUrl ?? ''));
  useEffect(() => {
    if (!track || offline || onDevice) return;
    const set = trackSet(track, locale);
    if (set.files.length > 0) void downloads.add(set);
  }, [downloads, track, offline, onDevice, locale]);
  const url = track && (onDevice || !offline) ? downloads.fileFor(track.audioUrl) : undefined;
  return { url, offline };
}
