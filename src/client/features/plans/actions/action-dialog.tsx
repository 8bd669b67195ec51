import { Trans } from '@lingui/react/macro';
import { Scale } from 'lucide-react';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import type { Action } from '#domain/plans/plan.ts';
import styles from './details.module.css';
import { details, useActionFields } from './use-action-fields.ts';
import { WeightDialog } from './weight-dialog.tsx';

export function ActionDialog({
  action,
  onClose,
}: {
  action: Action;
  onClose: () => void;
}): ReactElement {
  const detail = useActionFields(action);
  const [weighing, setWeighing] = useState(false);
  const { weight } = action;
  // Text that a field refused keeps the dialog open, with the cursor where it needs mending.
  function finish({ currentTarget }: SyntheticEvent<HTMLElement>): void {
    flushSync(() => currentTarget.focus());
    const refused = currentTarget.parentElement?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (refused) refused.focus();
    else onClose();
  }
  return (
    <>
      <Dialog title={action.name} onClose={onClose}>
        <div className={styles.details}>
          {details.map((field) => (
            <DocumentField key={field} {...detail(field)} />
          ))}
        </div>
        <Button icon={Scale} aria-haspopup="dialog" onClick={() => setWeighing(true)}>
          {weight === null ? <Trans>Add a weight</Trans> : <Trans>Weight {weight}</Trans>}
        </Button>
        <Conflicts of={action} />
        {/* The field saves on the click, not the press: an error that comes or goes moves the button. */}
        <Button variant="primary" onMouseDown={(event) => event.preventDefault()} onClick={finish}>
          <Trans context="button">Done</Trans>
        </Button>
      </Dialog>
      {weighing && <WeightDialog action={action} onClose={() => setWeighing(false)} />}
    </>
  );
}
