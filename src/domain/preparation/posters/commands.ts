import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { id, was } from '../../fields.ts';
import { posters } from './kind.ts';
import { posterContent, posterFields } from './poster.ts';

export const createPoster = posters.command({
  route: 'POST /poster',
  input: v.object({ id, ...posterContent.entries }),
  needs: 'owner',
  creates: 'document',
  describe: () => msg`Created a poster`,
  apply: (poster, { id: _, ...content }) => Object.assign(poster.data, content),
});

export const editPoster = posters.command({
  route: 'PUT /poster/:posterId',
  input: v.object({ ...v.partial(v.object(posterFields)).entries, was }),
  needs: 'update',
  describe: ({ title }) => (title ? msg`Edited poster “${title}”` : msg`Edited a poster`),
  apply: (poster, { posterId: _, was, ...changes }) => poster.edit(poster.data, changes, was),
});

export const deletePoster = posters.command({
  route: 'DELETE /poster/:posterId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => (title ? msg`Deleted poster “${title}”` : msg`Deleted a poster`),
  apply: (poster) => poster.trashDocument(),
});
