import { msg } from '@lingui/core/macro';
import { AppError } from '../app-error.ts';
import { defineKind, viewHead } from '../documents/kind.ts';
import { limits } from '../limits.ts';
import { groupFields } from './folders/folder.ts';
import { folders } from './folders/kind.ts';
import { type Action, type Aspect, type Goal, type Plan, planContent } from './plan.ts';
import { factorsOf } from './weight.ts';

export const plans = defineKind<Plan, { aspects: Aspect; goals: Goal; actions: Action }>({
  name: 'plan',
  label: msg`Plan`,
  path: '/plan',
  content: planContent,
  sharedAs: 'salplan',
  parts: {
    aspects: { label: msg`Aspect`, param: 'aspectId' },
    goals: { label: msg`Goal`, param: 'goalId' },
    actions: { label: msg`Action`, param: 'actionId' },
  },
  fields: {
    name: msg`Name`,
    executor: msg`Executor`,
    quantity: msg`Quantity`,
    weight: msg`Weight`,
    startDate: msg`Start date`,
    endDate: msg`End date`,
    completedOn: msg`Completed on`,
    note: msg`Note`,
  },
  toggles: { complete: msg`Done` },
  followers: { weight: ['weightFactors'], complete: ['completedOn'] },
  title: (plan) => plan.name,
  link: (id) => `/content/preparation/salplan/${id}`,
  opensAtParts: true,
  checkLimits: (plan) => {
    const limit = limits.planActions;
    let count = 0;
    for (const { goals } of plan.aspects) for (const { actions } of goals) count += actions.length;
    if (count > limit) {
      throw new AppError(422, 'tooManyActions', msg`The most actions a plan can hold is ${limit}.`);
    }
  },
  view: (doc, { singletons }) => ({
    ...viewHead(doc),
    name: doc.data.name,
    ...groupFields(singletons?.find((one) => folders.holds(one))?.data, doc.id),
    aspects: doc.data.aspects.map((aspect, order) => ({
      ...aspect,
      order,
      goals: aspect.goals.map((goal, order) => ({
        ...goal,
        order,
        actions: goal.actions.map((action, order) => ({
          ...action,
          weightFactors: factorsOf(action),
          order,
        })),
      })),
    })),
  }),
});
