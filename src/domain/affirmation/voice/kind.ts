import { msg } from '@lingui/core/macro';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { type Recording, recordingContent } from './recording.ts';

/** It is no part of an intention and has no `sharedAs`, so sharing the words never shares her voice. */
export const recordings = defineKind<Recording>({
  name: 'recording',
  label: msg`Voice recording`,
  path: '/recording',
  content: recordingContent,
  parts: {},
  fields: { name: msg`Words` },
  silentFields: ['audioUrl', 'seconds'],
  title: ({ name }) => name,
  link: (id) => `/content/affirmation/voice?open=${id}`,
  view: (doc) => ({ ...viewHead(doc), ...doc.data }),
});
