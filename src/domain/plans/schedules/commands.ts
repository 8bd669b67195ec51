import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { gone } from '../../app-error.ts';
import { displayDate } from '../../calendar-date.ts';
import { undrafted, withDescendants } from '../../documents/parts.ts';
import { id, optionalDate, requiredDate, was } from '../../fields.ts';
import { limits } from '../../limits.ts';
import { editActionIn } from '../edit-action.ts';
import { plans } from '../kind.ts';
import { type Action, goalsOf } from '../plan.ts';

/** `date` is the first day of the pause, or the first day after it. */
export const pauseHabit = plans.command({
  route: 'PUT /plan/aspect/goal/action/:actionId/pause',
  input: v.object({ paused: v.boolean(), date: requiredDate }),
  needs: 'update',
  describe: ({ title, part }, { paused }) =>
    paused ? msg`Paused “${part}” in “${title}”` : msg`Resumed “${part}” in “${title}”`,
  apply: (plan, { actionId, paused, date }) => {
    const action = plan.part('actions', actionId);
    const pauses = action.pauses ?? [];
    const lasting = pauses.find(({ until }) => until === null);
    if (paused === Boolean(lasting)) return;
    const ended = pauses.filter((one) => one !== lasting);
    if (!lasting) action.pauses = [...ended, { from: date, until: null }];
    else
      action.pauses = lasting.from < date ? [...ended, { from: lasting.from, until: date }] : ended;
  },
});

/** `from` is a day that the habit's rule names. With no `to` it is back in its place. */
export const postponeDay = plans.command({
  route: 'PUT /plan/aspect/goal/action/:actionId/postpone',
  input: v.object({ from: requiredDate, to: optionalDate }),
  needs: 'update',
  describe: ({ title, part }, { from = '', to }) => {
    const date = displayDate(to ?? from);
    return msg`Moved “${part}” to ${date} in “${title}”`;
  },
  apply: (plan, { actionId, from, to }) => {
    const action = plan.part('actions', actionId);
    const others = (undrafted(action.postponed) ?? []).filter((one) => one.from !== from);
    plan.edit(action, { postponed: to && to !== from ? [...others, { from, to }] : others });
  },
});

/** Many edits of an end date as one change. An action in the trash takes its date there, so it holds up no other. */
export const setEndDates = plans.command({
  route: 'PUT /plan/:planId/end-dates',
  input: v.object({
    actions: v.pipe(
      v.array(v.object({ id, endDate: optionalDate, was })),
      v.maxLength(limits.planActions),
    ),
  }),
  needs: 'update',
  describe: ({ title }) => msg`Gave actions new dates in “${title}”`,
  apply: (plan, { actions }) => {
    const changes = new Map(actions.map((change) => [change.id, change]));
    const edit = (action: Action): void => {
      const change = changes.get(action.id);
      changes.delete(action.id);
      if (change) editActionIn(plan, action, { endDate: change.endDate }, change.was);
    };
    for (const goal of goalsOf(plan.data)) {
      for (const [at, { id }] of undrafted(goal.actions).entries()) {
        const action = changes.has(id) && goal.actions[at];
        if (action) edit(action);
      }
    }
    if (changes.size === 0) return;
    const trashed = plan.doc.trash.flatMap(({ part }) => withDescendants(plans.lists, part));
    trashed.filter((part): part is Action => 'complete' in part).forEach(edit);
    // Its making may have been refused, and a Retry of that must bring its date too.
    const [missing] = changes.keys();
    if (missing) throw gone(missing);
  },
});
