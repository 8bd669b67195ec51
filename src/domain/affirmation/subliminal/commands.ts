import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { id, was } from '../../fields.ts';
import { savedPhrase } from '../saved-phrase.ts';
import { subliminals } from './kind.ts';

export const saveSubliminal = subliminals.command({
  route: 'POST /subliminal/saved',
  input: v.object({ id, ...savedPhrase.entries }),
  needs: 'owner',
  creates: 'document',
  describe: (_, { name }) => msg`Saved the phrase “${name}”`,
  apply: (phrase, { name }) => Object.assign(phrase.data, { name }),
});

export const rewordSubliminal = subliminals.command({
  route: 'PUT /subliminal/saved/:phraseId',
  input: v.object({ ...savedPhrase.entries, was }),
  needs: 'update',
  describe: ({ title }, { name }) => msg`Changed “${title}” to “${name}”`,
  apply: (phrase, { name, was }) => phrase.edit(phrase.data, { name }, was),
});

export const deleteSubliminal = subliminals.command({
  route: 'DELETE /subliminal/saved/:phraseId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted the phrase “${title}”`,
  apply: (phrase) => phrase.trashDocument(),
});
