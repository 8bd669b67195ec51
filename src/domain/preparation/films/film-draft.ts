import * as v from 'valibot';
import { type Film, MOST_SLIDES } from './film.ts';

export const filmTabs = ['title', 'posters', 'music'] as const;
export type FilmTab = (typeof filmTabs)[number];

const choices = v.object({
  title: v.string(),
  description: v.string(),
  /** In the order that they will show. Each is a poster's id, or that of a copy in the film. */
  posterIds: v.array(v.string()),
  trackKey: v.nullable(v.string()),
});

export const filmDraft = v.object({
  tab: v.picklist(filmTabs),
  ...choices.entries,
  /** The film that is being edited, as it was when the form opened. */
  base: v.optional(choices),
});
export type FilmDraft = v.InferOutput<typeof filmDraft>;

export const blankFilm: FilmDraft = {
  tab: 'title',
  title: '',
  description: '',
  posterIds: [],
  trackKey: null,
};

export function draftOf({ title, description, posters }: Film, trackKey: string | null): FilmDraft {
  const base = {
    title,
    description: description ?? '',
    posterIds: posters.map(({ id }) => id),
    trackKey,
  };
  return { tab: 'title', ...base, base };
}

/** Each step opens once those before it are filled in. */
export function canReach(draft: FilmDraft, step: FilmTab | 'create'): boolean {
  const filled = [draft.title.trim() !== '', draft.posterIds.length > 0, draft.trackKey !== null];
  return filled.slice(0, [...filmTabs, 'create'].indexOf(step)).every(Boolean);
}

export function togglePoster(draft: FilmDraft, id: string): FilmDraft {
  const others = draft.posterIds.filter((one) => one !== id);
  const isNew = others.length === draft.posterIds.length;
  return { ...draft, posterIds: isNew ? [...others, id].slice(0, MOST_SLIDES) : others };
}

/** Drops the posters and music that have gone since it was begun, and steps back if need be. */
export function stillPossible(
  draft: FilmDraft,
  posterIds: string[],
  trackKeys: string[],
): FilmDraft {
  const left = {
    ...draft,
    posterIds: draft.posterIds.filter((id) => posterIds.includes(id)),
    trackKey: trackKeys.find((key) => key === draft.trackKey) ?? null,
  };
  const reached = filmTabs.slice(0, filmTabs.indexOf(draft.tab) + 1);
  return { ...left, tab: reached.findLast((tab) => canReach(left, tab)) ?? 'title' };
}
