import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError } from '../../app-error.ts';
import { sameValue } from '../../documents/field-edits.ts';
import { reordered } from '../../documents/ordering.ts';
import { id, reorderInput, was } from '../../fields.ts';
import { posterFields } from '../posters/poster.ts';
import { filmContent, filmFields, slideContent } from './film.ts';
import { films } from './kind.ts';

export const createFilm = films.command({
  route: 'POST /film',
  input: v.object({ id, ...filmContent.entries }),
  needs: 'owner',
  creates: 'document',
  describe: (_, { title }) => msg`Created film “${title}”`,
  apply: (film, { id: _, ...content }) => Object.assign(film.data, content),
});

export const editFilm = films.command({
  route: 'PUT /film/:filmId',
  input: v.object({ ...v.partial(v.object(filmFields)).entries, was }),
  needs: 'update',
  describe: ({ title }) => msg`Edited film “${title}”`,
  apply: (film, { filmId: _, was, ...changes }) => {
    // Other music replaces a mix, also for a caller who knows nothing of mixes.
    const replacesMix = film.data.mix && changes.audioUrl !== undefined;
    film.edit(film.data, { ...(replacesMix && { mix: null }), ...changes }, was);
  },
});

export const addSlide = films.command({
  route: 'POST /film/:filmId/poster',
  input: slideContent,
  needs: 'update',
  creates: 'part',
  describe: ({ title }) => msg`Added a poster to film “${title}”`,
  apply: (film, { filmId: _, ...slide }) => film.data.posters.push(slide),
});

export const editSlide = films.command({
  route: 'PUT /film/poster/:slideId',
  input: v.object({
    ...v.partial(v.object(posterFields)).entries,
    /** Makes a changed copy the film's own, so that its poster does not change it back. */
    detach: v.optional(v.boolean()),
    was,
  }),
  needs: 'update',
  describe: ({ title }) => msg`Updated a poster in film “${title}”`,
  apply: (film, { slideId, detach, was, ...changes }) => {
    const slide = film.part('posters', slideId);
    const before = { ...slide };
    film.edit(slide, changes, was);
    if (detach && !sameValue(before, slide)) slide.posterId = null;
  },
});

export const removeSlide = films.command({
  route: 'DELETE /film/poster/:slideId',
  input: v.object({}),
  needs: 'update',
  describe: ({ title }) => msg`Removed a poster from film “${title}”`,
  apply: (film, { slideId }) => {
    film.trash('posters', slideId);
    if (film.data.posters.length === 0)
      throw new AppError(409, 'lastPoster', msg`A film needs at least one poster.`);
  },
});

export const reorderSlides = films.command({
  route: 'PUT /film/:filmId/reorder',
  input: reorderInput,
  needs: 'update',
  describe: ({ title }) => msg`Reordered the posters of film “${title}”`,
  apply: (film, { newOrder }) => {
    film.data.posters = reordered(film.data.posters, newOrder);
  },
});

export const deleteFilm = films.command({
  route: 'DELETE /film/:filmId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted film “${title}”`,
  apply: (film) => film.trashDocument(),
});
