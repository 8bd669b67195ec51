import { useMemo } from 'react';
import { type ShownAs, useDocuments } from '#client/data/use-documents.ts';
import { permissionIn } from '#client/offline/views.ts';
import type { Film, Slide } from '#domain/preparation/films/film.ts';
import { currentSlides } from '#domain/preparation/films/slides.ts';
import { posters } from '#domain/preparation/posters/kind.ts';

/** Her own film shows its posters as this device has them, before the server has copied them in. */
export function useSlides(film: ShownAs<Film> | undefined): Slide[] {
  const all = useDocuments(posters);
  return useMemo(
    () => currentSlides(film?.data.posters ?? [], permissionIn(film) === 'owner' ? all : []),
    [film, all],
  );
}
