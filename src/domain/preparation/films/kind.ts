import { msg } from '@lingui/core/macro';
import { AppError } from '../../app-error.ts';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { lookFields, posterView } from '../posters/poster.ts';
import { type Film, filmContent, MOST_SLIDES, type Slide } from './film.ts';
import { musicOf } from './music.ts';

export const films = defineKind<Film, { posters: Slide }>({
  name: 'film',
  label: msg`Focus film`,
  path: '/film',
  content: filmContent,
  sharedAs: 'film',
  parts: { posters: { label: msg`Focus poster`, param: 'slideId' } },
  fields: {
    title: msg`Title`,
    description: msg`Description`,
    name: msg`Title`,
    goals: msg`Goals`,
    coverUrl: msg`Cover`,
  },
  silentFields: ['audioName', 'audioUrl', 'track', 'mix', 'duration', 'posterId', ...lookFields],
  unsearched: ['mix'],
  title: (film) => film.title,
  link: (id) => `/content/preparation/focus?open=${id}`,
  checkCounts: (countOf) => {
    const limit = MOST_SLIDES;
    if (countOf('posters') > limit) {
      throw new AppError(422, 'tooManyPosters', msg`The most posters a film can hold is ${limit}.`);
    }
  },
  tracks: (film, catalogue) => [musicOf(film, catalogue) ?? []].flat(),
  view: (doc) => ({
    ...viewHead(doc),
    ...doc.data,
    posters: doc.data.posters.map(posterView),
    isShared: false,
  }),
});
