import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { type CalendarDate, isCalendarDate } from '../../calendar-date.ts';
import { explainIssue } from '../../validation.ts';
import { ENTRIES, missionFields, TOP, topOf } from './mission.ts';
import type { EntryList, ListName, Wizard } from './wizard.ts';

type TypedField = 'name' | 'financialGoal' | 'financialAmount' | 'financialDate' | 'note';

/** The form checks this and the server does not. A date that an edit leaves alone may have passed. */
function isPast(state: Wizard, field: 'dueDate' | 'financialDate', today: CalendarDate): boolean {
  return (
    isCalendarDate(state[field]) && state[field] < today && state[field] !== state.base?.[field]
  );
}

/** The fault of a text or number that is filled in, under the field's label. */
function faultOf(
  field: TypedField,
  typed: string,
  label: MessageDescriptor,
  i18n: I18n,
): MessageDescriptor | undefined {
  const [issue] = v.safeParse(missionFields[field], typed).issues ?? [];
  return issue && explainIssue(issue, i18n._(label));
}

function listObstacle(list: EntryList, of: ListName, i18n: I18n): MessageDescriptor | undefined {
  if (list.editing !== null) return msg`Save or cancel your change first.`;
  const longest = list.entries
    .flatMap(({ name, property }) => [name, property])
    .reduce((a, b) => (b.length > a.length ? b : a), '');
  const fault = longest && faultOf('name', longest, of === 'skills' ? msg`Skill` : msg`Goal`, i18n);
  if (fault) return fault;
  if (list.entries.length === ENTRIES) return undefined;
  return of === 'skills' ? msg`Add 5 skills.` : msg`Add 5 goals.`;
}

/** What keeps the wizard at its step, if anything. */
export function obstacleOf(
  state: Wizard,
  today: CalendarDate,
  i18n: I18n,
): MessageDescriptor | undefined {
  const { step, skills, goals } = state;
  const fault = (field: TypedField, label: MessageDescriptor): MessageDescriptor | undefined =>
    faultOf(field, state[field] ?? '', label, i18n);
  const past = (field: 'dueDate' | 'financialDate'): MessageDescriptor | undefined =>
    isPast(state, field, today) ? msg`The date cannot be in the past.` : undefined;
  if (step === 0) return state.name.trim() ? fault('name', msg`Name`) : msg`Enter a name.`;
  if (step === 1) return listObstacle(skills, 'skills', i18n);
  if (step === 2) {
    return (
      listObstacle(goals, 'goals', i18n) ??
      fault('financialGoal', msg`Financial goal`) ??
      fault('financialAmount', msg`Amount`) ??
      fault('financialDate', msg`Date of the financial goal`) ??
      past('financialDate')
    );
  }
  if (topOf(skills.entries).length < TOP || topOf(goals.entries).length < TOP) {
    return msg`Choose 3 skills and 3 goals.`;
  }
  if (!isCalendarDate(state.dueDate)) return msg`Set a due date.`;
  return past('dueDate') ?? fault('note', msg`Note`);
}
