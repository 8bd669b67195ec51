import { type PlayedMix, playedMix } from '../../listening/mixes/playable.ts';
import type { Locale } from '../../locale.ts';
import type { CatalogueItem, ItemOf } from '../items.ts';
import { referenceTo, tracksOf } from '../tracks.ts';

/** Low enough for a voice to be heard over it. */
const BACKGROUND_LEVEL = 50;

/** What a guided lesson says, in order. Any other lesson has no lines. */
export function linesOf({ spoken }: ItemOf<'learning'>, locale: Locale): string[] {
  return spoken[locale]
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A guided lesson's audio as an endless sound, if it is one of the catalogue's tracks. */
export function backgroundOf(
  lesson: ItemOf<'learning'>,
  catalogue: CatalogueItem[],
): PlayedMix | undefined {
  const track = tracksOf(catalogue).find(({ audioUrl }) => audioUrl === lesson.soundUrl);
  if (!track) return undefined;
  const layers = [{ ...referenceTo(track), level: BACKGROUND_LEVEL }];
  const { id, name } = lesson;
  const mix = playedMix({ key: `lesson:${id}`, name, href: '/content/learn', layers }, catalogue);
  return mix.layers.length ? mix : undefined;
}
