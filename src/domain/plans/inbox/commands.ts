import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { derivedId } from '../../derived-id.ts';
import { requiredText } from '../../fields.ts';
import { admitted } from '../edit-action.ts';
import { plans } from '../kind.ts';
import { actionObject, goalsOf } from '../plan.ts';
import { withProduct } from '../weight.ts';

/**
 * It names no goal, so that two offline devices fill one inbox. The first action brings an aspect and a
 * goal to hold it, which are called `inboxName`, like the plan.
 */
export const addToInbox = plans.command({
  route: 'POST /inbox/action',
  input: v.object({ ...actionObject.entries, inboxName: v.optional(requiredText()) }),
  needs: 'owner',
  addsToBuiltIn: 'actions',
  creates: 'part',
  describe: (_, { name }) => msg`Added action “${name}” to the inbox`,
  apply: (plan, { inboxName, ...given }) => {
    const action = admitted(plan, withProduct(given));
    const [goal] = goalsOf(plan.data);
    if (goal) return void goal.actions.push(action);
    const name = (plan.data.name = inboxName ?? plan.data.name);
    const goals = [{ id: derivedId(action.id, '1'), name, actions: [action] }];
    plan.data.aspects.push({ id: derivedId(action.id, '2'), name, goals });
  },
});
