import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { id, was } from '../../fields.ts';
import { asNames } from '../../short-lists.ts';
import { matrices } from './kind.ts';
import { matrixContent } from './matrix.ts';

export const createMatrix = matrices.command({
  route: 'POST /value',
  input: v.object({ id, ...matrixContent.entries }),
  needs: 'owner',
  creates: 'document',
  expand: (body) => ({ ...body, values: asNames(body.values) }),
  describe: (_, { name }) => msg`Created values matrix “${name}”`,
  apply: (matrix, { id: _, ...content }) => Object.assign(matrix.data, content),
});

export const editMatrix = matrices.command({
  route: 'PUT /value/:valueId',
  input: v.partial(v.object({ ...matrixContent.entries, ranked: v.boolean(), was })),
  needs: 'update',
  // The specified call submits a ranking.
  expand: (body) => (body.values ? { ranked: true, ...body, values: asNames(body.values) } : body),
  describe: ({ title }, { ranked }) =>
    ranked ? msg`Ranked the values of “${title}”` : msg`Edited values matrix “${title}”`,
  apply: (matrix, { valueId: _, was, ranked, ...fields }) => {
    // The values are set before `ranked`, so that a conflict records whether the losing values were
    // ranked.
    matrix.edit(matrix.data, { ...fields, ranked }, was);
  },
});

export const deleteMatrix = matrices.command({
  route: 'DELETE /value/:valueId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted values matrix “${title}”`,
  apply: (matrix) => matrix.trashDocument(),
});
