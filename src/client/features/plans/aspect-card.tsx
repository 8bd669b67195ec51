import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement, useCallback } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { Sortable, useSortableRow } from '#client/ui/sortable.tsx';
import { WindowedList } from '#client/ui/windowed.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { InlineText } from '#client/widgets/documents/inline-text.tsx';
import { addGoal, deleteAspect, renameAspect, reorderGoals } from '#domain/plans/commands.ts';
import { type Aspect, aspectContent, progressOf } from '#domain/plans/plan.ts';
import { GoalSection } from './goal-section.tsx';
import { confirmEdit } from './notices.ts';
import { useOutlineView } from './outline-view.ts';
import { PartHead } from './part-head.tsx';
import styles from './plan-parts.module.css';

function Goals({ aspect }: { aspect: Aspect }): ReactElement {
  const { t } = useLingui();
  const aspectId = aspect.id;
  const { documentId, canEdit } = useDocumentScope();
  const { run, submit } = useCommands(documentId);
  const { guess } = useOutlineView();
  const reorder = useCallback(
    (_: string[], newOrder: string[]) => run(reorderGoals, { aspectId, newOrder }),
    [run, aspectId],
  );
  return (
    <>
      <Sortable items={aspect.goals} onReorder={reorder}>
        <WindowedList items={aspect.goals} guess={guess.goal}>
          {(goal) => <GoalSection key={goal.id} goal={goal} />}
        </WindowedList>
      </Sortable>
      {canEdit && (
        <div className={styles.newGoal}>
          <AddForm
            quiet
            name={`${aspectId}.new-goal`}
            label={t`New goal`}
            action={t`Add goal`}
            onAdd={(name) => submit(addGoal, { aspectId, id: newId(), name })}
          />
        </div>
      )}
    </>
  );
}

export const AspectCard = memo(function AspectCard({ aspect }: { aspect: Aspect }): ReactElement {
  const { t } = useLingui();
  const aspectId = aspect.id;
  const { submit, remove } = useCommands(useDocumentScope().documentId);
  const { folded } = useOutlineView();
  const row = useSortableRow(aspectId, aspect.name);
  return (
    <section {...row.rowProps} aria-label={aspect.name} className={styles.aspect}>
      <PartHead
        part={aspect}
        row={row}
        progress={progressOf(aspect.goals)}
        onDelete={(message) => remove(deleteAspect, { aspectId }, message)}
      >
        <h2>
          <InlineText
            holderId={aspectId}
            field="name"
            label={t`Aspect name`}
            value={aspect.name}
            schema={aspectContent.entries.name}
            onSave={(name, was) => {
              submit(renameAspect, { aspectId, name, was });
              confirmEdit(t`Aspect renamed`);
            }}
          />
        </h2>
      </PartHead>
      {!folded.has(aspectId) && <Goals aspect={aspect} />}
    </section>
  );
});
