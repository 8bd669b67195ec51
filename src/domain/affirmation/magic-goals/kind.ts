import { msg } from '@lingui/core/macro';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { type MagicGoal, magicGoalContent } from './magic-goal.ts';

export const magicGoals = defineKind<MagicGoal>({
  name: 'magicGoal',
  label: msg`Magic goal`,
  path: '/goal',
  content: magicGoalContent,
  parts: {},
  fields: {
    name: msg`Name`,
    activity: msg`Activities`,
    problems: msg`Obstacles and solutions`,
    note: msg`Note`,
    startDate: msg`Start date`,
    endDate: msg`End date`,
  },
  title: (goal) => goal.name,
  link: (id) => `/content/affirmation/createpossibility/magic?open=${id}`,
  view: (doc) => ({ ...viewHead(doc), ...doc.data }),
});
