import { msg } from '@lingui/core/macro';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { problemContent, type WorkedProblem } from './worked-problem.ts';

export const problems = defineKind<WorkedProblem>({
  name: 'problem',
  label: msg`Problem`,
  path: '/problem',
  content: problemContent,
  parts: {},
  fields: {
    name: msg`Problem`,
    goal: msg`Goal`,
    chain: msg`The way there`,
    firstStep: msg`First step`,
    startDate: msg`Start date`,
  },
  title: (problem) => problem.name,
  link: (id) => `/content/affirmation/createpossibility/problem?open=${id}`,
  view: (doc) => ({ ...viewHead(doc), ...doc.data }),
});
