import { memo, type ReactElement, useCallback } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { Sortable, useSortableRow } from '#client/ui/sortable.tsx';
import { WindowedList } from '#client/ui/windowed.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { reorderGoals } from '#domain/plans/commands.ts';
import type { Aspect } from '#domain/plans/plan.ts';
import { NewGoal } from './add/new-part.tsx';
import { GoalSection } from './goal-section.tsx';
import { useCrossing } from '#client/widgets/plans/moves/use-move.ts';
import { useOutlineView } from './outline-view.ts';
import { PartHead } from './part-head.tsx';
import styles from './plan-parts.module.css';

export const AspectCard = memo(function AspectCard({ aspect }: { aspect: Aspect }): ReactElement {
  const { id: aspectId, name, goals } = aspect;
  const { documentId, canEdit } = useDocumentScope();
  const { run } = useCommands(documentId);
  const { folded, guess } = useOutlineView();
  const { rowProps, ...row } = useSortableRow(aspectId, name);
  const reorder = useCallback(
    (_: string[], newOrder: string[]) => run(reorderGoals, { aspectId, newOrder }),
    [run, aspectId],
  );
  const crossing = useCrossing('goal', aspectId);
  const isOpen = !folded.has(aspectId);
  return (
    <section {...rowProps} aria-label={name} data-takes="goal" className={styles.aspect}>
      <PartHead part={aspect} {...row} />
      {isOpen && goals.length > 0 && (
        <Sortable items={goals} onReorder={reorder} crossing={crossing}>
          <WindowedList items={goals} guess={guess.goal}>
            {(goal) => <GoalSection key={goal.id} goal={goal} />}
          </WindowedList>
        </Sortable>
      )}
      {isOpen && canEdit && <NewGoal aspectId={aspectId} />}
    </section>
  );
});
