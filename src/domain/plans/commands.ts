import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError } from '../app-error.ts';
import type { Doc } from '../documents/envelope.ts';
import { isBuiltIn } from '../documents/kind.ts';
import { reordered } from '../documents/ordering.ts';
import { undrafted } from '../documents/parts.ts';
import { id, reorderInput, requiredText, was } from '../fields.ts';
import { admitted, admittedGoal, editActionIn } from './edit-action.ts';
import { plans } from './kind.ts';
import { doerOf, finishingEntry } from './log/amounts.ts';
import { logTick, setMark } from './log/marks.ts';
import {
  actionContent,
  actionFields,
  actionsOf,
  aspectContent,
  goalContent,
  mapActions,
  planContent,
} from './plan.ts';

const rename = v.object({ name: requiredText(), was });
const nothing = v.object({});

function checkNotInbox({ doc }: { doc: Doc }): void {
  if (isBuiltIn(doc))
    throw new AppError(422, 'inboxStays', msg`The inbox cannot be renamed, archived or deleted.`);
}

export const createPlan = plans.command({
  route: 'POST /plan',
  input: v.object({ id, ...planContent.entries }),
  needs: 'owner',
  creates: 'document',
  describe: (_, { name }) => msg`Created plan “${name}”`,
  apply: (plan, { id: _, ...content }) => {
    Object.assign(
      plan.data,
      mapActions(content, (action) => admitted(plan, action)),
    );
  },
});

export const renamePlan = plans.command({
  route: 'PUT /plan/:planId',
  input: rename,
  needs: 'update',
  describe: ({ title }, { name }) => msg`Renamed plan “${title}” to “${name}”`,
  apply: (plan, { name, was }) => {
    checkNotInbox(plan);
    plan.edit(plan.data, { name }, was);
  },
});

export const archivePlan = plans.command({
  route: 'PUT /plan/:planId/archive',
  input: v.object({ archived: v.boolean() }),
  needs: 'owner',
  describe: ({ title }, { archived }) =>
    archived ? msg`Archived plan “${title}”` : msg`Brought plan “${title}” back from the archive`,
  apply: (plan, { archived }) => {
    checkNotInbox(plan);
    plan.edit(plan.data, { archived });
  },
});

export const deletePlan = plans.command({
  route: 'DELETE /plan/:planId',
  input: nothing,
  needs: 'owner',
  describe: ({ title }) => msg`Deleted plan “${title}”`,
  apply: (plan) => {
    checkNotInbox(plan);
    plan.trashDocument();
  },
});

export const restartPlan = plans.command({
  route: 'POST /plan/:planId/reset',
  // The id names what is cleared, in the trash.
  input: v.object({ id }),
  needs: 'update',
  creates: 'reset',
  describe: ({ title }) => msg`Started “${title}” again`,
  apply: (plan, { id }) =>
    plan.reset(id, (clear) => {
      for (const action of actionsOf(plan.data)) {
        if (action.repeat) continue;
        // What was done stays in the history.
        const last = action.entries && finishingEntry(undrafted(action));
        if (last) setMark(action, doerOf(last), last.date, 'done');
        if (action.complete) {
          logTick(action);
          clear(action, { complete: false, completedOn: null });
        }
        for (const entry of action.entries ?? []) clear(entry, { isPast: true });
      }
    }),
});

export const addAspect = plans.command({
  route: 'POST /plan/:planId/aspect',
  input: aspectContent,
  needs: 'update',
  creates: 'part',
  describe: ({ title }, { name }) => msg`Added aspect “${name}” to “${title}”`,
  apply: (plan, { planId: _, ...aspect }) => {
    plan.data.aspects.push({
      ...aspect,
      goals: aspect.goals.map((goal) => admittedGoal(plan, goal)),
    });
  },
});

export const renameAspect = plans.command({
  route: 'PUT /plan/aspect/:aspectId',
  input: rename,
  needs: 'update',
  describe: ({ title, part }, { name }) => msg`Renamed aspect “${part}” to “${name}” in “${title}”`,
  apply: (plan, { aspectId, name, was }) =>
    plan.edit(plan.part('aspects', aspectId), { name }, was),
});

export const reorderAspects = plans.command({
  route: 'PUT /plan/:planId/aspect/reorder',
  input: reorderInput,
  needs: 'update',
  describe: ({ title }) => msg`Reordered the aspects of “${title}”`,
  apply: (plan, { newOrder }) => {
    plan.data.aspects = reordered(plan.data.aspects, newOrder);
  },
});

export const deleteAspect = plans.command({
  route: 'DELETE /plan/aspect/:aspectId',
  input: nothing,
  needs: 'update',
  describe: ({ title, part }) => msg`Deleted aspect “${part}” from “${title}”`,
  apply: (plan, { aspectId }) => plan.trash('aspects', aspectId),
});

export const addGoal = plans.command({
  route: 'POST /plan/aspect/:aspectId/goal',
  input: goalContent,
  needs: 'update',
  creates: 'part',
  describe: ({ title }, { name }) => msg`Added goal “${name}” to “${title}”`,
  apply: (plan, { aspectId, ...goal }) =>
    plan.part('aspects', aspectId).goals.push(admittedGoal(plan, goal)),
});

export const renameGoal = plans.command({
  route: 'PUT /plan/aspect/goal/:goalId',
  input: rename,
  needs: 'update',
  describe: ({ title, part }, { name }) => msg`Renamed goal “${part}” to “${name}” in “${title}”`,
  apply: (plan, { goalId, name, was }) => plan.edit(plan.part('goals', goalId), { name }, was),
});

export const reorderGoals = plans.command({
  route: 'PUT /plan/aspect/:aspectId/goal/reorder',
  input: reorderInput,
  needs: 'update',
  describe: ({ title, part }) => msg`Reordered the goals of “${part}” in “${title}”`,
  apply: (plan, { aspectId, newOrder }) => {
    const aspect = plan.part('aspects', aspectId);
    aspect.goals = reordered(aspect.goals, newOrder);
  },
});

export const deleteGoal = plans.command({
  route: 'DELETE /plan/aspect/goal/:goalId',
  input: nothing,
  needs: 'update',
  describe: ({ title, part }) => msg`Deleted goal “${part}” from “${title}”`,
  apply: (plan, { goalId }) => plan.trash('goals', goalId),
});

export const addAction = plans.command({
  route: 'POST /plan/aspect/goal/:goalId/action',
  input: actionContent,
  needs: 'update',
  creates: 'part',
  describe: ({ title }, { name }) => msg`Added action “${name}” to “${title}”`,
  apply: (plan, { goalId, ...action }) =>
    plan.part('goals', goalId).actions.push(admitted(plan, action)),
});

export const editAction = plans.command({
  route: 'PUT /plan/aspect/goal/action/:actionId',
  input: v.partial(v.object({ ...actionFields, was })),
  needs: 'update',
  describe: ({ title, part }, { name, complete }) => {
    if (name) return msg`Renamed action “${part}” to “${name}” in “${title}”`;
    if (complete) return msg`Ticked action “${part}” in “${title}”`;
    if (complete === false) return msg`Unticked action “${part}” in “${title}”`;
    return msg`Edited action “${part}” in “${title}”`;
  },
  apply: (plan, { actionId, was, ...fields }) =>
    editActionIn(plan, plan.part('actions', actionId), fields, was),
});

export const reorderActions = plans.command({
  route: 'PUT /plan/aspect/goal/:goalId/action/reorder',
  input: reorderInput,
  needs: 'update',
  describe: ({ title, part }) => msg`Reordered the actions of “${part}” in “${title}”`,
  apply: (plan, { goalId, newOrder }) => {
    const goal = plan.part('goals', goalId);
    goal.actions = reordered(goal.actions, newOrder);
  },
});

export const deleteAction = plans.command({
  route: 'DELETE /plan/aspect/goal/action/:actionId',
  input: nothing,
  needs: 'update',
  describe: ({ title, part }) => msg`Deleted action “${part}” from “${title}”`,
  apply: (plan, { actionId }) => plan.trash('actions', actionId),
});
