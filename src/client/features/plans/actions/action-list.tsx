import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement, useCallback } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { Sortable } from '#client/ui/sortable.tsx';
import { WindowedList } from '#client/ui/windowed.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { reorderActions } from '#domain/plans/commands.ts';
import type { Goal } from '#domain/plans/plan.ts';
import { useCrossing } from '#client/widgets/plans/moves/use-move.ts';
import { useCommenting } from '../comments/plan-comments.tsx';
import { useOutlineView } from '../outline-view.ts';
import { ActionCard } from './action-card.tsx';
import { ActionRow } from './action-row.tsx';
import styles from './action-table.module.css';
import cardStyles from './action-card.module.css';
import { moveBetweenCells } from './cell-keys.ts';

const Headings = memo(function Headings(): ReactElement {
  const { t } = useLingui();
  const { canEdit } = useDocumentScope();
  const commenting = useCommenting();
  const shown = [
    t`Action`,
    t`Status`,
    t`Executor`,
    t`Start date`,
    t`End date`,
    t`Quantity`,
    t`Weight`,
  ];
  const unseen = (label: string): ReactElement => (
    <div role="columnheader">
      <span className="visually-hidden">{label}</span>
    </div>
  );
  return (
    <div role="row" aria-rowindex={1} className={styles.headings}>
      {unseen(t`Done`)}
      {shown.map((label) => (
        <div key={label} role="columnheader">
          {label}
        </div>
      ))}
      {unseen(t`Note`)}
      {(canEdit || commenting) && unseen(t`Options`)}
    </div>
  );
});

/** A goal's actions: a table on a wide screen, and cards on a narrow one. */
export const ActionList = memo(function ActionList({ goal }: { goal: Goal }): ReactElement {
  const { id: goalId, name, actions } = goal;
  const { documentId, canEdit } = useDocumentScope();
  const { run } = useCommands(documentId);
  const { wide, guess } = useOutlineView();
  const reorder = useCallback(
    (_: string[], newOrder: string[]) => run(reorderActions, { goalId, newOrder }),
    [run, goalId],
  );
  const commenting = useCommenting();
  const crossing = useCrossing('action', goalId);
  return (
    <Sortable items={actions} onReorder={reorder} crossing={crossing}>
      {wide ? (
        <div
          role="table"
          aria-label={name}
          aria-rowcount={actions.length + 1}
          className={styles.table}
          data-editable={canEdit}
          data-commented={Boolean(commenting)}
          onKeyDown={moveBetweenCells}
        >
          <Headings />
          <WindowedList role="rowgroup" items={actions} guess={guess.action}>
            {(action, index) => <ActionRow key={action.id} action={action} index={index} />}
          </WindowedList>
        </div>
      ) : (
        <WindowedList
          as="ul"
          items={actions}
          gap={8}
          guess={guess.action}
          className={cardStyles.cards}
        >
          {(action, index) => (
            <ActionCard key={action.id} action={action} index={index} total={actions.length} />
          )}
        </WindowedList>
      )}
    </Sortable>
  );
});
