import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError, notFound } from '../../app-error.ts';
import { knownTo, OWNER } from '../../documents/doer.ts';
import { locate, undrafted } from '../../documents/parts.ts';
import { id } from '../../fields.ts';
import { plans } from '../kind.ts';
import { renamed } from '../log/doers.ts';
import { checkNoConflicts, fingerprintOf } from './fingerprint.ts';

/** The part that it goes before. Without one it goes last. */
const before = v.optional(id);

export const moveAction = plans.command({
  route: 'PUT /plan/aspect/goal/action/:actionId/move',
  input: v.object({ goalId: id, before }),
  needs: 'update',
  describe: ({ title, part }) => msg`Moved action “${part}” to another goal in “${title}”`,
  apply: (plan, { actionId, goalId, before }) =>
    plan.move('actions', actionId, plan.part('goals', goalId), before),
});

export const moveGoal = plans.command({
  route: 'PUT /plan/aspect/goal/:goalId/move',
  input: v.object({ aspectId: id, before }),
  needs: 'update',
  describe: ({ title, part }) => msg`Moved goal “${part}” to another aspect in “${title}”`,
  apply: (plan, { goalId, aspectId, before }) =>
    plan.move('goals', goalId, plan.part('aspects', aspectId), before),
});

/** The second half of a move to another plan. The original goes only if its copy is stored and holds all of it. */
export const removeMoved = plans.command({
  route: 'POST /plan/:planId/moved',
  input: v.object({ partId: id, copyId: id, fingerprint: v.number() }),
  needs: 'update',
  onlyWith: ({ copyId }) => copyId,
  describe: ({ title }) => msg`Moved an item out of “${title}”`,
  apply: (plan, { partId, fingerprint }) => {
    const place = locate(plans.lists, undrafted(plan.data), partId);
    if (!place) return;
    const { list, part } = place;
    if (list !== 'goals' && list !== 'actions') throw notFound();
    const seen = plan.doer === OWNER ? part : renamed(part, knownTo(plan.doer));
    if (fingerprintOf(seen) !== fingerprint) {
      const name = String(part.name);
      const text = msg`“${name}” was changed elsewhere while it was being moved, so it is now in both plans. Delete the one that you do not need.`;
      throw new AppError(409, 'changedWhileMoving', text);
    }
    checkNoConflicts(plan.doc, part);
    plan.trash(list, partId);
  },
});
