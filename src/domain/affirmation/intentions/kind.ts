import { msg } from '@lingui/core/macro';
import { defineKind } from '../../documents/kind.ts';
import { phraseView, type SavedPhrase, savedPhrase } from '../saved-phrase.ts';

export const intentions = defineKind<SavedPhrase>({
  name: 'intention',
  label: msg`Intention`,
  path: '/intention/saved',
  content: savedPhrase,
  sharedAs: 'intention',
  parts: {},
  fields: { name: msg`Intention` },
  title: ({ name }) => name,
  link: (id) => `/content/affirmation/sendingintention?open=${id}`,
  view: phraseView,
});
