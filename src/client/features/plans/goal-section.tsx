import { memo, type ReactElement } from 'react';
import { useSortableRow } from '#client/ui/sortable.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import type { Goal } from '#domain/plans/plan.ts';
import { ActionList } from './actions/action-list.tsx';
import { NewAction } from './add/new-action.tsx';
import { useOutlineView } from './outline-view.ts';
import { PartHead } from './part-head.tsx';
import styles from './plan-parts.module.css';

export const GoalSection = memo(function GoalSection({ goal }: { goal: Goal }): ReactElement {
  const { canEdit } = useDocumentScope();
  const isOpen = !useOutlineView().folded.has(goal.id);
  const { rowProps, ...row } = useSortableRow(goal.id, goal.name);
  return (
    <div
      {...rowProps}
      role="group"
      aria-label={goal.name}
      data-takes="action"
      className={styles.goal}
    >
      <PartHead part={goal} {...row} />
      {isOpen && goal.actions.length > 0 && <ActionList goal={goal} />}
      {isOpen && canEdit && <NewAction goalId={goal.id} />}
    </div>
  );
});
