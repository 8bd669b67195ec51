import { msg } from '@lingui/core/macro';
import { defineKind } from '../../documents/kind.ts';
import { phraseView, type SavedPhrase, savedPhrase } from '../saved-phrase.ts';

export const subliminals = defineKind<SavedPhrase>({
  name: 'subliminal',
  label: msg`Subliminal phrase`,
  path: '/subliminal/saved',
  content: savedPhrase,
  parts: {},
  fields: { name: msg`Phrase` },
  title: ({ name }) => name,
  link: (id) => `/content/affirmation/subliminal?idx=2&open=${id}`,
  view: phraseView,
});
