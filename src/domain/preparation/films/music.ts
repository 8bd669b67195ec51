import type { CatalogueItem } from '../../catalogue/items.ts';
import { findTrack, referenceTo, type Track, tracksOf } from '../../catalogue/tracks.ts';
import type { Locale } from '../../locale.ts';
import type { Film } from './film.ts';

/** Undefined once it has left the catalogue. */
export function musicOf(film: Film, catalogue: CatalogueItem[]): Track | undefined {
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
  track: Track,
  locale: Locale,
): Pick<Film, 'audioName' | 'audioUrl' | 'track' | 'duration'> {
  const { name, audioUrl, seconds } = track;
  return {
    audioName: name[locale],
    audioUrl,
    track: referenceTo(track),
    duration: lengthText(seconds),
  };
}
