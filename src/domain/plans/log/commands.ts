import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError } from '../../app-error.ts';
import { displayDate } from '../../calendar-date.ts';
import { type Doer, OWNER } from '../../documents/doer.ts';
import { locate } from '../../documents/parts.ts';
import { id, requiredDate, was } from '../../fields.ts';
import { validate } from '../../validation.ts';
import { plans } from '../kind.ts';
import { entryFields } from '../plan.ts';
import { dayStates, logTick, setMark } from './marks.ts';
import { retireTick } from './ticks.ts';

const inPath = v.object({ date: requiredDate });

export const setDay = plans.command({
  route: 'PUT /plan/aspect/goal/action/:actionId/day/:date',
  input: v.object({ state: v.picklist(dayStates) }),
  needs: 'update',
  describe: ({ title, part }, { state, date: day = '' }) => {
    const date = displayDate(day);
    if (state === 'skipped') return msg`Skipped “${part}” on ${date} in “${title}”`;
    return state === 'open'
      ? msg`Unticked “${part}” on ${date} in “${title}”`
      : msg`Ticked “${part}” on ${date} in “${title}”`;
  },
  apply: (plan, { actionId, state, ...rest }) => {
    const { date } = validate(inPath, rest);
    const action = plan.part('actions', actionId);
    if (action.repeat) retireTick(action);
    else logTick(action);
    setMark(action, plan.doer, date, state);
  },
});

export const addEntry = plans.command({
  route: 'POST /plan/aspect/goal/action/:actionId/entry',
  input: v.object({ id, ...entryFields }),
  needs: 'update',
  creates: 'part',
  describe: ({ title, part }) => msg`Added an amount to “${part}” in “${title}”`,
  apply: (plan, { actionId, ...entry }) => {
    const action = plan.part('actions', actionId);
    action.entries ??= [];
    action.entries.push(plan.doer === OWNER ? entry : { ...entry, by: plan.doer });
  },
});

function checkHers(by: unknown, doer: Doer): void {
  if (doer === OWNER || by === doer) return;
  throw new AppError(
    403,
    'notYourEntry',
    msg`Only the plan’s owner can change someone else’s amount.`,
  );
}

export const editEntry = plans.command({
  route: 'PUT /plan/aspect/goal/action/entry/:entryId',
  input: v.partial(v.object({ ...entryFields, was })),
  needs: 'update',
  describe: ({ title }) => msg`Changed an amount in “${title}”`,
  apply: (plan, { entryId, was, ...fields }) => {
    const entry = plan.part('entries', entryId);
    checkHers(entry.by, plan.doer);
    plan.edit(entry, fields, was);
  },
});

export const deleteEntry = plans.command({
  route: 'DELETE /plan/aspect/goal/action/entry/:entryId',
  input: v.object({}),
  needs: 'update',
  describe: ({ title }) => msg`Deleted an amount from “${title}”`,
  apply: (plan, { entryId }) => {
    const entry = locate(plans.lists, plan.data, entryId)?.part;
    if (entry) checkHers(entry.by, plan.doer);
    plan.trash('entries', entryId);
  },
});
