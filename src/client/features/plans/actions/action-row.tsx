import { useLingui } from '@lingui/react/macro';
import { StickyNote } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { useSortableRow } from '#client/ui/sortable.tsx';
import { CellButton, CellField } from '#client/widgets/documents/cell-field.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { InlineText } from '#client/widgets/documents/inline-text.tsx';
import { displayDate } from '#domain/calendar-date.ts';
import type { Action } from '#domain/plans/plan.ts';
import { type ActionViewProps, useActionControls } from './action-controls.tsx';
import styles from './action-table.module.css';
import { StatusBadge } from './status-badge.tsx';
import { useActionFields } from './use-action-fields.ts';

const Cells = memo(function Cells(props: ActionViewProps): ReactElement {
  const { t } = useLingui();
  const { action } = props;
  const { canEdit, conflicts } = useDocumentScope();
  const { tick, options, openWeight } = useActionControls(props);
  const { name, detail } = useActionFields(action);
  return (
    <>
      <div role="cell">{tick}</div>
      <div role="cell" className={styles.name} data-complete={action.complete}>
        <InlineText {...name} />
        {action.note && (
          <p className={styles.note}>
            <bdi>{action.note}</bdi>
          </p>
        )}
      </div>
      <div role="cell" className={styles.status}>
        <StatusBadge action={action} />
      </div>
      <div role="cell">
        <CellField {...detail('executor')} text={action.executor ?? ''} />
      </div>
      {(['startDate', 'endDate'] as const).map((field) => (
        <div key={field} role="cell">
          <CellField {...detail(field)} text={displayDate(action[field] ?? '')} />
        </div>
      ))}
      <div role="cell">
        <CellField {...detail('quantity')} text={String(action.quantity ?? '')} />
      </div>
      <div role="cell">
        <CellButton
          label={t`Weight`}
          text={String(action.weight ?? '')}
          aria-haspopup="dialog"
          onClick={openWeight}
        />
      </div>
      <div role="cell" className={styles.noteButton} data-empty={!action.note}>
        {canEdit && (
          <CellField {...detail('note')} text="">
            <StickyNote />
          </CellField>
        )}
      </div>
      {options && (
        <div role="cell" className={styles.options}>
          {options}
        </div>
      )}
      {conflicts.some(({ partId }) => partId === action.id) && (
        <div role="cell" className={styles.conflicts}>
          <Conflicts of={action} />
        </div>
      )}
    </>
  );
});

export const ActionRow = memo(function ActionRow({
  action,
  index,
}: {
  action: Action;
  index: number;
}): ReactElement {
  const { rowProps, ...row } = useSortableRow(action.id, action.name);
  return (
    <div
      {...rowProps}
      role="row"
      aria-label={action.name}
      aria-rowindex={index + 2}
      className={styles.row}
    >
      <Cells action={action} {...row} />
    </div>
  );
});
