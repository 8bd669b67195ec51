import { useLingui } from '@lingui/react/macro';
import { SlidersHorizontal, StickyNote } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useToday } from '#client/data/use-now.ts';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Badge, type Tone } from '#client/ui/notice.tsx';
import { useSortableRow } from '#client/ui/sortable.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { InlineText } from '#client/widgets/documents/inline-text.tsx';
import { useWasInterrupted } from '#client/widgets/documents/use-field-edit.ts';
import { displayDate } from '#domain/calendar-date.ts';
import { type ActionStatus, statusLabels, statusOf } from '#domain/plans/action-status.ts';
import { deleteAction, editAction } from '#domain/plans/commands.ts';
import { type Action, actionFields } from '#domain/plans/plan.ts';
import { ActionDialog, details } from './action-dialog.tsx';
import { PartHead } from './part-head.tsx';
import styles from './plan-parts.module.css';

const tones: Partial<Record<ActionStatus, Tone>> = {
  started: 'good',
  ending: 'warning',
  delayed: 'error',
};

function Facts({ action, onOpen }: { action: Action; onOpen: () => void }): ReactElement | null {
  const { t, i18n } = useLingui();
  const status = statusOf(action, useToday());
  const { startDate, endDate, executor, quantity, note } = action;
  if (!(startDate ?? endDate ?? executor ?? note) && quantity === null) return null;
  return (
    <button type="button" className={styles.facts} title={t`Details`} onClick={onOpen}>
      {status !== 'done' && (startDate ?? endDate) && (
        <Badge tone={tones[status]}>{i18n._(statusLabels[status])}</Badge>
      )}
      {endDate && <span dir="ltr">{displayDate(endDate)}</span>}
      {executor && <bdi>{executor}</bdi>}
      {quantity !== null && <span dir="ltr">×{quantity}</span>}
      {note && <StickyNote role="img" aria-label={t`Note`} />}
    </button>
  );
}

export const ActionRow = memo(function ActionRow({ action }: { action: Action }): ReactElement {
  const { t } = useLingui();
  const { id: actionId, name, complete } = action;
  const { run, submit, remove } = useCommands(useDocumentScope().documentId);
  const { rowProps, handle, moves } = useSortableRow(actionId, name);
  const today = useToday();
  const [open, setOpen] = useState(useWasInterrupted(actionId, details));
  const openDetails = { label: t`Details`, icon: SlidersHorizontal, run: () => setOpen(true) };
  return (
    <li {...rowProps} aria-label={name} className={styles.action}>
      <PartHead
        part={action}
        handle={handle}
        items={[openDetails, ...moves]}
        onDelete={(message) => remove(deleteAction, { actionId }, message)}
      >
        <Checkbox
          label={name}
          hideLabel
          checked={complete}
          onChange={(ticked) =>
            run(editAction, { actionId, complete: ticked, completedOn: ticked ? today : null })
          }
        />
        <div className={styles.actionText} data-complete={complete}>
          <InlineText
            holderId={actionId}
            field="name"
            label={t`Action name`}
            value={name}
            schema={actionFields.name}
            onSave={(name, was) => submit(editAction, { actionId, name, was })}
          />
          <Facts action={action} onOpen={openDetails.run} />
        </div>
      </PartHead>
      {open && <ActionDialog action={action} onClose={() => setOpen(false)} />}
    </li>
  );
});
