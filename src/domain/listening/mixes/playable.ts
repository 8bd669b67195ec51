import * as v from 'valibot';
import { bilingual } from '../../catalogue/bilingual.ts';
import type { CatalogueItem } from '../../catalogue/items.ts';
import { findTrack, keyOf, type Track } from '../../catalogue/tracks.ts';
import { canLoop, openingAt } from '../endless/opening.ts';
import { focusAim } from '../focus/focus-log.ts';
import { type Mix, mixLayers } from './mix.ts';

/** A mix as it is asked of the player, and as the player remembers it. */
export const mixRequest = v.object({
  key: v.string(),
  name: bilingual,
  /** The screen that offers it. */
  href: v.string(),
  layers: mixLayers,
  /** Without it, the mix never ends. */
  seconds: v.optional(v.number()),
  /** Her recordings in turn, with a pause after each. */
  voice: v.optional(
    v.object({ urls: v.array(v.string()), pauseSeconds: v.number(), beneath: v.boolean() }),
  ),
  /** Makes it a time of focus, which ends with a chime and is logged. */
  focus: v.optional(focusAim),
});
export type MixRequest = v.InferOutput<typeof mixRequest>;

export interface PlayedLayer {
  track: Track;
  /** From 0 to 1. */
  level: number;
}

export interface PlayedMix extends Pick<
  Track,
  'key' | 'name' | 'seconds' | 'colour' | 'imageUrl' | 'indicator' | 'href'
> {
  mix: MixRequest;
  layers: PlayedLayer[];
}

/** What the player takes. */
export type Playable = Track | PlayedMix;

export function isMix(playable: Playable): playable is PlayedMix {
  return 'mix' in playable;
}

/** Without the layers that have left the catalogue. It looks like its first one. */
export function playedMix(mix: MixRequest, catalogue: CatalogueItem[]): PlayedMix {
  const layers = mix.layers.flatMap((layer) => {
    const track = findTrack(catalogue, layer);
    return track && canLoop(track) ? [{ track, level: layer.level / 100 }] : [];
  });
  const { key, name, href, seconds = Infinity } = mix;
  const { colour = '#1f3f93', imageUrl = null } = layers[0]?.track ?? {};
  return { key, name, href, seconds, colour, imageUrl, indicator: 'Fr', mix, layers };
}

/** Her own names are the same in both languages. */
export function requestFor({ name, layers }: Mix, key: string, href: string): MixRequest {
  return { key, name: { ar: name, en: name }, href, layers };
}

/** The files to download for it. */
export function filesOf(playable: Playable): string[] {
  if (!isMix(playable)) return [playable.audioUrl];
  return playable.layers.map(({ track }) => openingAt(track.audioUrl));
}

/** Equal for copies that sound the same, whichever mix they were taken from. */
export function keyOfCopy({ layers }: Mix): string {
  return `mix:${layers.map((layer) => `${keyOf(layer)}@${layer.level}`).join('+')}`;
}
