import { Trans } from '@lingui/react/macro';
import { Scale } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { isMeasured } from '#domain/plans/log/amounts.ts';
import type { Action } from '#domain/plans/plan.ts';
import { ActionRepeatDialog } from '../schedules/action-repeat-dialog.tsx';
import { RepeatButton } from '../schedules/repeat-button.tsx';
import styles from './details.module.css';
import { DoneButton } from './done-button.tsx';
import { ReminderOffer } from './reminder-offer.tsx';
import { details, useActionFields } from './use-action-fields.ts';
import { WeightDialog } from './weight-dialog.tsx';

interface ActionDialogProps {
  action: Action;
  /** More controls, above the details. */
  children?: ReactNode;
  onClose: () => void;
}

export function ActionDialog({ action, children, onClose }: ActionDialogProps): ReactElement {
  const detail = useActionFields(action);
  const [dialog, setDialog] = useState<'weight' | 'repeat'>();
  const close = (): void => setDialog(undefined);
  const { weight } = action;
  return (
    <>
      <Dialog title={action.name} onClose={onClose}>
        {children}
        <RepeatButton of={action} onClick={() => setDialog('repeat')} />
        <div className={styles.details}>
          {details.map((field) => (
            <DocumentField key={field} {...detail(field)} />
          ))}
        </div>
        {Boolean(action.quantity) && !isMeasured(action) && (
          <Hint>
            <Trans>
              Give the quantity a unit, such as books, to add amounts and follow your pace.
            </Trans>
          </Hint>
        )}
        {action.remindAt && <ReminderOffer />}
        <Button icon={Scale} aria-haspopup="dialog" onClick={() => setDialog('weight')}>
          {weight === null ? <Trans>Add a weight</Trans> : <Trans>Weight {weight}</Trans>}
        </Button>
        <Conflicts of={action} />
        <DoneButton onClose={onClose} />
      </Dialog>
      {dialog === 'weight' && <WeightDialog action={action} onClose={close} />}
      {dialog === 'repeat' && <ActionRepeatDialog action={action} onClose={close} />}
    </>
  );
}
