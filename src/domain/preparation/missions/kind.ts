import { msg } from '@lingui/core/macro';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { type Mission, missionContent } from './mission.ts';
import { refreshNote } from './note.ts';

export const missions = defineKind<Mission>({
  name: 'mission',
  label: msg`Mission`,
  path: '/mission',
  content: missionContent,
  sharedAs: 'mission',
  parts: {},
  fields: {
    name: msg`Name`,
    skills: msg`Skills`,
    goals: msg`Goals`,
    dueDate: msg`Due date`,
    financialGoal: msg`Financial goal`,
    financialAmount: msg`Amount`,
    financialDate: msg`Date of the financial goal`,
    note: msg`Note`,
  },
  title: (mission) => mission.name,
  link: (id) => `/content/preparation/missions?open=${id}`,
  refresh: refreshNote,
  view: (doc) => ({ ...viewHead(doc), ...doc.data }),
});
