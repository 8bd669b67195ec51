import { msg } from '@lingui/core/macro';
import { AppError } from '../app-error.ts';
import { displayDate } from '../calendar-date.ts';
import { knownTo } from '../documents/doer.ts';
import { defineKind, isBuiltIn, viewHead } from '../documents/kind.ts';
import { limits } from '../limits.ts';
import { afresh } from './afresh.ts';
import { groupFields } from './folders/folder.ts';
import { folders } from './folders/kind.ts';
import { amountLabel } from './log/amounts.ts';
import { joins, renamed } from './log/doers.ts';
import { type Action, type Aspect, type Entry, type Goal, type Plan, planContent } from './plan.ts';
import { keepFirstDay } from './schedules/first-day.ts';
import { factorsOf } from './weight.ts';

export interface PlanParts {
  aspects: Aspect;
  goals: Goal;
  actions: Action;
  entries: Entry;
}

const INBOX = 'inbox';

export const plans = defineKind<Plan, PlanParts>({
  name: 'plan',
  label: msg`Plan`,
  path: '/plan',
  content: planContent,
  sharedAs: 'salplan',
  builtIn: { name: INBOX, content: { name: 'Inbox' } },
  parts: {
    aspects: { label: msg`Aspect`, param: 'aspectId' },
    goals: { label: msg`Goal`, param: 'goalId' },
    actions: { label: msg`Action`, param: 'actionId' },
    entries: { label: amountLabel, param: 'entryId' },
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
    repeat: msg`Repeat`,
    unit: msg`Unit`,
    remindAt: msg`Reminder`,
    amount: amountLabel,
    date: msg`Date`,
  },
  toggles: { complete: msg`Done` },
  followers: {
    weight: ['weightFactors'],
    complete: ['completedOn'],
    repeat: ['repeatFrom', 'earlier'],
  },
  silentFields: ['archived', 'pauses', 'postponed', 'isPast'],
  ownerFields: ['archived'],
  unsearched: ['repeat', 'remindAt', 'entries'],
  reconcile: keepFirstDay,
  log: { renamed, joins },
  afresh,
  partName: ({ amount, date }) =>
    typeof date === 'string' ? `${String(amount)} · ${displayDate(date)}` : undefined,
  title: (plan) => plan.name,
  link: (id) => (id.startsWith(`${INBOX}_`) ? '/inbox' : `/content/preparation/salplan/${id}`),
  opensAtParts: true,
  checkCounts: (countOf) => {
    const limit = limits.planActions;
    if (countOf('actions') > limit) {
      throw new AppError(422, 'tooManyActions', msg`The most actions a plan can hold is ${limit}.`);
    }
  },
  view: (doc, { singletons, readerId = '' }) => ({
    ...viewHead(doc),
    name: doc.data.name,
    archived: doc.data.archived ?? false,
    isInbox: isBuiltIn(doc),
    ...groupFields(singletons?.find((one) => folders.holds(one))?.data, doc.id),
    aspects: (doc.ownerId === readerId
      ? doc.data
      : renamed(doc.data, knownTo(readerId))
    ).aspects.map((aspect, order) => ({
      ...aspect,
      order,
      goals: aspect.goals.map((goal, order) => ({
        ...goal,
        order,
        actions: goal.actions.map(({ days: _, ...action }, order) => ({
          ...{ repeat: null, repeatFrom: null, unit: null, remindAt: null },
          ...action,
          weightFactors: factorsOf(action),
          order,
        })),
      })),
    })),
  }),
});
