import { msg } from '@lingui/core/macro';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { lookFields, type Poster, posterContent, posterView } from './poster.ts';

export const posters = defineKind<Poster>({
  name: 'poster',
  label: msg`Focus poster`,
  path: '/poster',
  content: posterContent,
  sharedAs: 'poster',
  parts: {},
  fields: { name: msg`Title`, goals: msg`Goals`, coverUrl: msg`Cover` },
  silentFields: lookFields,
  title: (poster) => poster.name,
  link: (id) => `/content/preparation/focus/${id}`,
  view: (doc) => ({ ...viewHead(doc), ...posterView(doc.data) }),
});
