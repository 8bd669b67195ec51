import { useLingui } from '@lingui/react/macro';
import { StickyNote } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { formatDate, formatShortDate, formatShortHijri } from '#client/i18n/format-date.ts';
import { formatDigits } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { useSortableRow } from '#client/ui/sortable.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { isFinished } from '#domain/plans/log/amounts.ts';
import type { Action } from '#domain/plans/plan.ts';
import { OpenComments } from '../comments/plan-comments.tsx';
import { PartName } from '../part-name.tsx';
import { type ActionViewProps, useActionControls } from './action-controls.tsx';
import styles from './action-table.module.css';
import { CellButton, CellField } from './cell-field.tsx';
import { DatesWarning } from './dates-warning.tsx';
import { LogLine } from './log-line.tsx';
import { StatusBadge } from './status-badge.tsx';
import {
  type ActionDetails,
  useActionFields,
} from '#client/widgets/plans/details/use-action-fields.ts';

type DetailCellsProps = ActionDetails & { weight: number | null; openWeight: () => void };

const DetailCells = memo(function DetailCells({
  openWeight,
  ...action
}: DetailCellsProps): ReactElement {
  const { t } = useLingui();
  const { canEdit } = useDocumentScope();
  const locale = useLocale();
  const detail = useActionFields(action);
  return (
    <>
      <div role="cell">
        <CellField {...detail('executor')} text={action.executor ?? ''} />
      </div>
      {(['startDate', 'endDate'] as const).map((field) => (
        <div key={field} role="cell">
          <CellField {...detail(field)} text={formatDate(action[field] ?? '', locale)}>
            <bdi>{formatShortDate(action[field] ?? '', locale)}</bdi>
            <small className={styles.hijri}>{formatShortHijri(action[field] ?? '', locale)}</small>
          </CellField>
        </div>
      ))}
      <div role="cell">
        <CellField {...detail('quantity')} text={formatDigits(action.quantity ?? '', locale)} />
      </div>
      <div role="cell">
        <CellButton
          label={t`Weight`}
          text={formatDigits(action.weight ?? '', locale)}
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
    </>
  );
});

const Cells = memo(function Cells(props: ActionViewProps): ReactElement {
  const { action } = props;
  const { conflicts } = useDocumentScope();
  const { tick, options, commentButton, openWeight } = useActionControls(props);
  const { id, name, startDate, endDate, executor, quantity, weight, note } = action;
  return (
    <>
      <div role="cell">{tick}</div>
      <div role="cell" className={styles.name} data-complete={isFinished(action)}>
        <PartName level="action" id={id} name={name} />
        <DatesWarning action={action} />
        {action.note && (
          <p className={styles.note}>
            <bdi>{action.note}</bdi>
          </p>
        )}
        <LogLine action={action} />
        <OpenComments action={action} inRow />
      </div>
      <div role="cell" className={styles.status}>
        <StatusBadge action={action} />
      </div>
      <DetailCells {...{ id, startDate, endDate, executor, quantity, weight, note, openWeight }} />
      {(options || commentButton) && (
        <div role="cell" className={styles.options}>
          {options || commentButton}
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
