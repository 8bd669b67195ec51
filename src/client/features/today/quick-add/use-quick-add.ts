import { useLingui } from '@lingui/react/macro';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useDocuments } from '#client/data/use-documents.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { builtInId, isBuiltIn } from '#domain/documents/kind.ts';
import { addAction, deleteAction } from '#domain/plans/commands.ts';
import { addToInbox } from '#domain/plans/inbox/commands.ts';
import { plans } from '#domain/plans/kind.ts';
import { goalsOf } from '#domain/plans/plan.ts';
import { isReadOnly } from '#domain/plans/viewer.ts';
import type { NewAction } from '#domain/today/quick-add/new-action.ts';
import type { ShownPlan } from '../use-shown-plans.ts';

interface QuickAdd {
  /** The plans that she may add to. */
  choices: ShownPlan[];
  /** Undefined for the inbox. */
  goalId: string | undefined;
  /** Gives the action's id. Throws an AppError if it is refused. */
  add: (action: NewAction) => string;
  takeBack: (ids: string[]) => void;
}

/** Adds to the `chosen` goal if it is still there, and otherwise to the inbox. */
export function useQuickAdd(chosen: string | undefined): QuickAdd {
  const { t } = useLingui();
  const choices = useDocuments(plans).filter(
    (plan) => !isBuiltIn(plan) && !isReadOnly(plan) && !plan.data.archived,
  );
  const plan = choices.find(({ data }) => goalsOf(data).some(({ id }) => id === chosen));
  const goalId = plan && chosen;
  const { userId } = useWorkspace().account;
  const { submit, run } = useCommands(plan?.id ?? builtInId(plans, userId));
  function add(action: NewAction): string {
    const id = newId();
    if (goalId) submit(addAction, { ...action, id, goalId });
    else submit(addToInbox, { ...action, id, inboxName: t`Inbox` });
    return id;
  }
  const takeBack = (ids: string[]): void =>
    ids.forEach((actionId) => run(deleteAction, { actionId }));
  return { choices, goalId, add, takeBack };
}
