import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement, useCallback } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { Card } from '#client/ui/layout.tsx';
import { Sortable, useSortableRow } from '#client/ui/sortable.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { InlineText } from '#client/widgets/documents/inline-text.tsx';
import { addGoal, deleteAspect, renameAspect, reorderGoals } from '#domain/plans/commands.ts';
import { type Aspect, aspectContent } from '#domain/plans/plan.ts';
import { GoalSection } from './goal-section.tsx';
import { PartHead } from './part-head.tsx';
import styles from './plan-parts.module.css';

export const AspectCard = memo(function AspectCard({ aspect }: { aspect: Aspect }): ReactElement {
  const { t } = useLingui();
  const aspectId = aspect.id;
  const { run, submit, remove } = useCommands(useDocumentScope().documentId);
  const { rowProps, handle, moves } = useSortableRow(aspectId, aspect.name);
  const reorder = useCallback(
    (newOrder: string[]) => run(reorderGoals, { aspectId, newOrder }),
    [run, aspectId],
  );
  return (
    <Card {...rowProps} aria-label={aspect.name} className={styles.aspect}>
      <div>
        <PartHead
          part={aspect}
          handle={handle}
          items={moves}
          onDelete={(message) => remove(deleteAspect, { aspectId }, message)}
        >
          <h2>
            <InlineText
              holderId={aspectId}
              field="name"
              label={t`Aspect name`}
              value={aspect.name}
              schema={aspectContent.entries.name}
              onSave={(name, was) => submit(renameAspect, { aspectId, name, was })}
            />
          </h2>
        </PartHead>
      </div>
      <Sortable items={aspect.goals} onReorder={reorder}>
        {aspect.goals.map((goal) => (
          <GoalSection key={goal.id} goal={goal} />
        ))}
      </Sortable>
      <AddForm
        quiet
        name={`${aspectId}.new-goal`}
        label={t`New goal`}
        action={t`Add goal`}
        onAdd={(name) => submit(addGoal, { aspectId, id: newId(), name })}
      />
    </Card>
  );
});
