import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement, SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import { useCommands } from '#client/data/use-commands.ts';
import { useToday } from '#client/data/use-now.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { editAction } from '#domain/plans/commands.ts';
import { type Action, actionFields } from '#domain/plans/plan.ts';
import { Problem } from '#domain/problem.ts';
import styles from './plan-parts.module.css';

export const details = ['startDate', 'endDate', 'executor', 'quantity', 'note'] as const;

/** Only the form checks dates: by the time a change reaches the server, its dates may have passed. */
function checkDates({ startDate, endDate }: Action, chosen: unknown, today: string): void {
  if (typeof chosen !== 'string') return;
  if (chosen < today) throw new Problem(400, 'pastDate', msg`The date cannot be in the past.`);
  if (startDate && endDate && endDate < startDate) {
    throw new Problem(400, 'dateOrder', msg`The end date cannot be before the start date.`);
  }
}

export function ActionDialog({
  action,
  onClose,
}: {
  action: Action;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const { submit } = useCommands(useDocumentScope().documentId);
  const today = useToday();
  const bind = (field: (typeof details)[number]) => ({
    holderId: action.id,
    field,
    value: action[field],
    schema: actionFields[field],
    dependsOn: [action.startDate, action.endDate].join(),
    onSave(value: string | number | null, was: Record<string, unknown>) {
      if (field === 'startDate' || field === 'endDate')
        checkDates({ ...action, [field]: value }, value, today);
      submit(editAction, { actionId: action.id, [field]: value, was });
    },
  });
  // Text that a field refused keeps the dialog open, with the cursor where it needs mending.
  function finish({ currentTarget }: SyntheticEvent<HTMLElement>): void {
    flushSync(() => currentTarget.focus());
    const refused = currentTarget.parentElement?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (refused) refused.focus();
    else onClose();
  }
  return (
    <Dialog title={action.name} onClose={onClose}>
      <div className={styles.details}>
        <DocumentField label={t`Start date`} type="date" min={today} {...bind('startDate')} />
        <DocumentField label={t`End date`} type="date" min={today} {...bind('endDate')} />
        <DocumentField label={t`Executor`} {...bind('executor')} />
        <DocumentField label={t`Quantity`} type="number" {...bind('quantity')} />
        <DocumentField label={t`Note`} type="long" className={styles.wide} {...bind('note')} />
      </div>
      <Conflicts of={action} />
      {/* The field saves on the click, not the press: an error that comes or goes moves the button. */}
      <Button variant="primary" onMouseDown={(event) => event.preventDefault()} onClick={finish}>
        <Trans context="button">Done</Trans>
      </Button>
    </Dialog>
  );
}
