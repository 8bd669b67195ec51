import type { Track } from '../../catalogue/tracks.ts';
import { canLoop } from '../endless/opening.ts';

export const layerGroups = ['nature', 'tones', 'waves', 'music'] as const;
export type LayerGroup = (typeof layerGroups)[number];

/** A wave's version with music is a mix already, and a subliminal track waits for calibration. */
function groupOf({ entityName, trackType, frequency }: Track): LayerGroup | undefined {
  if (entityName === 'otherSource') return 'nature';
  if (entityName === 'wave') return trackType === 'pure' ? 'waves' : undefined;
  if (entityName === 'subliminalAudio') return undefined;
  if (['balance', 'manifestation', 'storyTrack'].includes(entityName)) return 'music';
  return entityName === 'chakra' && frequency === null ? undefined : 'tones';
}

/** The tracks that the mixer offers. A wave's files differ only in length, so its first stands for it. */
export function layersOn(group: LayerGroup, tracks: Track[]): Track[] {
  const all = tracks.filter((track) => groupOf(track) === group && canLoop(track));
  if (group !== 'waves') return all;
  return all.filter((track, at) => all.findIndex(({ href }) => href === track.href) === at);
}
