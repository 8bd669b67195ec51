import type { CatalogueItem } from '../../catalogue/items.ts';
import { findTrack, referenceTo, tracksOf } from '../../catalogue/tracks.ts';
import type { Mix } from '../../listening/mixes/mix.ts';
import {
  isMix,
  keyOfCopy,
  type Playable,
  type PlayedMix,
  playedMix,
  requestFor,
} from '../../listening/mixes/playable.ts';
import type { Locale } from '../../locale.ts';
import type { Film } from './film.ts';

/** As long as most tracks. */
const MIX_SECONDS = 300;

/** Undefined if all its layers have left the catalogue. */
export function filmMix(mix: Mix, catalogue: CatalogueItem[]): PlayedMix | undefined {
  const request = requestFor(mix, keyOfCopy(mix), '/content/preparation/focus');
  const played = playedMix({ ...request, seconds: MIX_SECONDS }, catalogue);
  return played.layers.length ? played : undefined;
}

/** Undefined once it has left the catalogue. */
export function musicOf(film: Film, catalogue: CatalogueItem[]): Playable | undefined {
  if (film.mix) return filmMix(film.mix, catalogue);
  return (
    (film.track && findTrack(catalogue, film.track)) ??
    tracksOf(catalogue).find(({ audioUrl }) => audioUrl === film.audioUrl)
  );
}

function lengthText(seconds: number): string {
  const whole = Math.round(seconds);
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(whole / 3600)}:${two(whole / 60)}:${two(whole)}`;
}

export function musicFields(
  music: Playable,
  locale: Locale,
): Pick<Film, 'audioName' | 'audioUrl' | 'track' | 'mix' | 'duration'> {
  const { name, seconds } = music;
  const track = isMix(music) ? music.layers[0]?.track : music;
  return {
    audioName: name[locale],
    audioUrl: track?.audioUrl ?? '',
    track: track ? referenceTo(track) : null,
    ...(isMix(music) && { mix: { name: name[locale], layers: music.mix.layers } }),
    duration: lengthText(seconds),
  };
}
