import { useLingui } from '@lingui/react/macro';
import { Target } from 'lucide-react';
import { memo, type ReactElement, useCallback } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { Sortable, useSortableRow } from '#client/ui/sortable.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { InlineText } from '#client/widgets/documents/inline-text.tsx';
import { addAction, deleteGoal, renameGoal, reorderActions } from '#domain/plans/commands.ts';
import { type Goal, goalContent } from '#domain/plans/plan.ts';
import { ActionRow } from './action-row.tsx';
import { PartHead } from './part-head.tsx';
import styles from './plan-parts.module.css';

export const GoalSection = memo(function GoalSection({ goal }: { goal: Goal }): ReactElement {
  const { t } = useLingui();
  const goalId = goal.id;
  const { run, submit, remove } = useCommands(useDocumentScope().documentId);
  const { rowProps, handle, moves } = useSortableRow(goalId, goal.name);
  const reorder = useCallback(
    (newOrder: string[]) => run(reorderActions, { goalId, newOrder }),
    [run, goalId],
  );
  return (
    <div {...rowProps} role="group" aria-label={goal.name} className={styles.goal}>
      <PartHead
        part={goal}
        handle={handle}
        items={moves}
        onDelete={(message) => remove(deleteGoal, { goalId }, message)}
      >
        <span className={styles.goalMark}>
          <Target />
        </span>
        <h3>
          <InlineText
            holderId={goalId}
            field="name"
            label={t`Goal name`}
            value={goal.name}
            schema={goalContent.entries.name}
            onSave={(name, was) => submit(renameGoal, { goalId, name, was })}
          />
        </h3>
      </PartHead>
      <Sortable items={goal.actions} onReorder={reorder}>
        <ul>
          {goal.actions.map((action) => (
            <ActionRow key={action.id} action={action} />
          ))}
        </ul>
      </Sortable>
      <AddForm
        quiet
        name={`${goalId}.new-action`}
        label={t`New action`}
        action={t`Add action`}
        onAdd={(name) => submit(addAction, { goalId, id: newId(), name })}
      />
    </div>
  );
});
