import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { id, was } from '../../fields.ts';
import { savedPhrase } from '../saved-phrase.ts';
import { intentions } from './kind.ts';

export const saveIntention = intentions.command({
  route: 'POST /intention/saved',
  input: v.object({ id, ...savedPhrase.entries }),
  needs: 'owner',
  creates: 'document',
  describe: (_, { name }) => msg`Saved the intention “${name}”`,
  apply: (intention, { name }) => Object.assign(intention.data, { name }),
});

export const rewordIntention = intentions.command({
  route: 'PUT /intention/saved/:phraseId',
  input: v.object({ ...savedPhrase.entries, was }),
  needs: 'update',
  describe: ({ title }, { name }) => msg`Changed “${title}” to “${name}”`,
  apply: (intention, { name, was }) => intention.edit(intention.data, { name }, was),
});

export const deleteIntention = intentions.command({
  route: 'DELETE /intention/saved/:phraseId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted the intention “${title}”`,
  apply: (intention) => intention.trashDocument(),
});
