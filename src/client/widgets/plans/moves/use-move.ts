import { useLingui } from '@lingui/react/macro';
import { useCallback, useMemo } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import type { Crossing } from '#client/ui/drop-places.ts';
import { showToast } from '#client/ui/toast.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { listOf, locate } from '#domain/documents/parts.ts';
import { plans } from '#domain/plans/kind.ts';
import { moveAction, moveGoal } from '#domain/plans/moves/commands.ts';

export type Movable = 'goal' | 'action';

/** Moves a part to another parent in its plan, with an Undo. */
export function useMove(level: Movable): Crossing['onMove'] {
  const { t } = useLingui();
  const { replica } = useWorkspace();
  const { documentId } = useDocumentScope();
  const { run } = useCommands(documentId);
  return useCallback(
    (id, parentId, before) => {
      const place = locate(
        plans.lists,
        replica.state.get().documents.get(documentId)?.data ?? {},
        id,
      );
      const move = (to: string, before: string | undefined): boolean =>
        level === 'goal'
          ? run(moveGoal, { goalId: id, aspectId: to, before })
          : run(moveAction, { actionId: id, goalId: to, before });
      if (!place || !move(parentId, before)) return;
      const { parent, list, index, part } = place;
      const name = String(part.name);
      const undo = (): boolean => move(String(parent.id), listOf(parent, list)[index + 1]?.id);
      showToast(t`Moved “${name}”`, { action: { label: t`Undo`, run: undo } });
    },
    [level, replica, documentId, run, t],
  );
}

/** Lets the rows of one parent be dragged to another. A parent's `data-takes` names what it holds. */
export function useCrossing(level: Movable, parentId: string): Crossing {
  const onMove = useMove(level);
  return useMemo(() => {
    const rows = level === 'goal' ? '[data-takes=action]' : '[data-row]';
    return { parents: `[data-takes=${level}]`, rows, parentId, onMove };
  }, [level, parentId, onMove]);
}
