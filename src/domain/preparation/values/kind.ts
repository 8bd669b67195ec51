import { msg } from '@lingui/core/macro';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { numbered } from '../../short-lists.ts';
import { type Matrix, matrixContent } from './matrix.ts';

export const matrices = defineKind<Matrix>({
  name: 'matrix',
  label: msg`Values matrix`,
  path: '/value',
  content: matrixContent,
  sharedAs: 'value',
  parts: {},
  fields: { name: msg`Name`, values: msg`Values` },
  toggles: { ranked: msg`Ranked` },
  followers: { values: ['ranked'] },
  title: (matrix) => matrix.name,
  link: (id) => `/content/preparation/values?open=${id}`,
  view: (doc) => {
    const { name, values, ranked } = doc.data;
    const items = numbered(doc.id, values).map((value) => ({ ...value, isComplete: ranked }));
    return { ...viewHead(doc), name, ranked, values: items };
  },
});
