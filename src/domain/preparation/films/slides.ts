import { msg } from '@lingui/core/macro';
import { AppError } from '../../app-error.ts';
import type { Doc } from '../../documents/envelope.ts';
import type { Poster } from '../posters/poster.ts';
import { type Film, type Slide, SLIDE_SECONDS } from './film.ts';

export function slideOf(poster: Doc<Poster>, id: string): Slide {
  return { ...poster.data, id, posterId: poster.id };
}

/** A film's copies as their posters are now. One whose poster is not among these stays as it is. */
export function currentSlides(slides: Slide[], posters: Doc<Poster>[]): Slide[] {
  return slides.map((slide) => {
    const poster = posters.find(({ id }) => id === slide.posterId);
    return poster ? { ...slide, ...poster.data } : slide;
  });
}

/** Which of `count` posters shows at this point of the music, after `skipped` steps by hand. */
export function slideAt(seconds: number, count: number, skipped = 0): number {
  const step = Math.floor(seconds / SLIDE_SECONDS) + skipped;
  return ((step % count) + count) % count;
}

/** A rule across documents: for the form and plain REST calls, never for queued changes. */
export function checkNotInFilms(posterId: string, films: Film[]): void {
  const title = films.find((film) => film.posters.some((one) => one.posterId === posterId))?.title;
  if (title !== undefined) {
    const text = msg`This poster is in the film “${title}”, so it cannot be deleted. Take it out of the film first.`;
    throw new AppError(409, 'posterInFilm', text);
  }
}
