import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useSortableRow } from '#client/ui/sortable.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { InlineText } from '#client/widgets/documents/inline-text.tsx';
import { deleteGoal, renameGoal } from '#domain/plans/commands.ts';
import { type Goal, goalContent, progressOf } from '#domain/plans/plan.ts';
import { ActionList } from './actions/action-list.tsx';
import { NewAction } from './add/new-action.tsx';
import { confirmEdit } from './notices.ts';
import { useOutlineView } from './outline-view.ts';
import { PartHead } from './part-head.tsx';
import styles from './plan-parts.module.css';

export const GoalSection = memo(function GoalSection({ goal }: { goal: Goal }): ReactElement {
  const { t } = useLingui();
  const goalId = goal.id;
  const { documentId, canEdit } = useDocumentScope();
  const { submit, remove } = useCommands(documentId);
  const isOpen = !useOutlineView().folded.has(goalId);
  const row = useSortableRow(goalId, goal.name);
  return (
    <div {...row.rowProps} role="group" aria-label={goal.name} className={styles.goal}>
      <PartHead
        part={goal}
        row={row}
        progress={progressOf([goal])}
        onDelete={(message) => remove(deleteGoal, { goalId }, message)}
      >
        <h3>
          <InlineText
            holderId={goalId}
            field="name"
            label={t`Goal name`}
            value={goal.name}
            schema={goalContent.entries.name}
            onSave={(name, was) => {
              submit(renameGoal, { goalId, name, was });
              confirmEdit(t`Goal renamed`);
            }}
          />
        </h3>
      </PartHead>
      {isOpen && goal.actions.length > 0 && <ActionList goal={goal} />}
      {isOpen && canEdit && <NewAction goalId={goalId} />}
    </div>
  );
});
