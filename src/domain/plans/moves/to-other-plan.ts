import type { Command } from '../../documents/command.ts';
import { carried, doerIn } from '../../documents/doer.ts';
import type { Doc, Holder, Part } from '../../documents/envelope.ts';
import { mapIds } from '../../documents/parts.ts';
import { addAction, addGoal } from '../commands.ts';
import { plans } from '../kind.ts';
import { renamed } from '../log/doers.ts';
import { removeMoved } from './commands.ts';
import { checkNoConflicts, fingerprintOf } from './fingerprint.ts';

export interface Step {
  command: Command;
  args: Holder;
  documentId: string;
}

export interface Move {
  /** A goal or an action. */
  part: Part;
  from: Doc;
  to: Doc;
  /** The aspect that takes a goal, or the goal that takes an action. */
  parentId: string;
  userId: string;
}

/** The copy, with its history and fresh ids, and then the removal of the original. */
export function stepsToOtherPlan(
  { part, from, to, parentId, userId }: Move,
  newId: () => string,
): [Step, Step] {
  checkNoConflicts(from, part);
  const hers = renamed(part, carried(doerIn(from, userId), doerIn(to, userId)));
  const copy = { ...mapIds(plans.lists, hers, newId), id: newId() };
  const [command, parent] = 'actions' in part ? [addGoal, 'aspectId'] : [addAction, 'goalId'];
  const moved = {
    planId: from.id,
    partId: part.id,
    copyId: copy.id,
    fingerprint: fingerprintOf(part),
  };
  return [
    { command, args: { ...copy, [parent]: parentId }, documentId: to.id },
    { command: removeMoved, args: moved, documentId: from.id },
  ];
}
