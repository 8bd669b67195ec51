import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { dateIn, utcDate } from '../../calendar-date.ts';
import { id, was } from '../../fields.ts';
import { magicGoals } from './kind.ts';
import { magicGoalContent, magicGoalFields } from './magic-goal.ts';

export const createMagicGoal = magicGoals.command({
  route: 'POST /goal',
  input: v.object({ id, ...magicGoalContent.entries }),
  needs: 'owner',
  creates: 'document',
  describe: (_, { name }) => msg`Created magic goal “${name}”`,
  apply: (goal, { id: _, startDate, ...content }) =>
    Object.assign(goal.data, content, { startDate: startDate ?? utcDate(goal.actor.now) }),
});

/** A tick is an edit of `endDate` to the device's date. */
export const editMagicGoal = magicGoals.command({
  route: 'PUT /goal/:magicGoalId',
  input: v.object({ ...v.partial(v.object(magicGoalFields)).entries, was }),
  needs: 'update',
  expand: (body) => ({ ...body, endDate: dateIn(body.endDate) }),
  describe: ({ title }, { endDate }) =>
    endDate ? msg`Achieved magic goal “${title}”` : msg`Edited magic goal “${title}”`,
  apply: (goal, { magicGoalId: _, was, endDate, ...answers }) => {
    goal.edit(goal.data, answers, was);
    // The first tick stands. Null takes it back.
    goal.edit(goal.data, { endDate: endDate && (goal.data.endDate ?? endDate) });
  },
});

export const deleteMagicGoal = magicGoals.command({
  route: 'DELETE /goal/:magicGoalId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted magic goal “${title}”`,
  apply: (goal) => goal.trashDocument(),
});
