import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { id, was } from '../../fields.ts';
import { mixes } from './kind.ts';
import { mixContent, mixFields } from './mix.ts';

export const createMix = mixes.command({
  route: 'POST /mix',
  input: v.object({ id, ...mixFields }),
  needs: 'owner',
  creates: 'document',
  describe: (_, { name }) => msg`Created mix “${name}”`,
  apply: (mix, { id: _, ...content }) => Object.assign(mix.data, content),
});

export const editMix = mixes.command({
  route: 'PUT /mix/:mixId',
  input: v.object({ ...v.partial(mixContent).entries, was }),
  needs: 'update',
  describe: ({ title }) => msg`Edited mix “${title}”`,
  apply: (mix, { mixId: _, was, ...changes }) => mix.edit(mix.data, changes, was),
});

export const deleteMix = mixes.command({
  route: 'DELETE /mix/:mixId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted mix “${title}”`,
  apply: (mix) => mix.trashDocument(),
});
