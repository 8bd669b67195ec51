import { attempt } from '#domain/app-error.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import { stepsToOtherPlan } from '#domain/plans/moves/to-other-plan.ts';
import { actionsOf, goalsOf } from '#domain/plans/plan.ts';

/** The two commands that move a goal or an action to another plan, if this device has two. */
export function moveToOtherPlan(device, random) {
  const editable = [...device.state.documents.values()]
    .filter(
      (doc) => plans.holds(doc) && doc.deletedAt === null && doc.access?.permission !== 'read',
    )
    .sort((a, b) => a.id.localeCompare(b.id));
  const [from, to] = random.shuffled(editable);
  if (!to || isBuiltIn(to)) return [];
  const [parts, parents] = random.chance(0.5)
    ? [goalsOf(from.data), to.data.aspects]
    : [actionsOf(from.data), goalsOf(to.data)];
  const move = {
    part: random.pick(parts),
    from,
    to,
    parentId: random.pick(parents)?.id,
    userId: device.account.userId,
  };
  const steps = move.part && move.parentId && attempt(() => stepsToOtherPlan(move, random.uuid));
  return Array.isArray(steps) ? steps : [];
}
