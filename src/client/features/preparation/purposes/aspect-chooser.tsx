import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { addAspect, deselectAspect, selectAspect } from '#domain/preparation/purposes/commands.ts';
import type { Purpose } from '#domain/preparation/purposes/purpose.ts';
import { aspectChoices } from '#domain/preparation/purposes/steps.ts';
import styles from './purposes.module.css';

interface AspectChooserProps {
  doc: ShownAs<Purpose>;
  onClose: () => void;
}

export function AspectChooser({ doc, onClose }: AspectChooserProps): ReactElement {
  const { t, i18n } = useLingui();
  const { id: messageId, data } = doc;
  const { submit, run } = useCommands(messageId);
  return (
    <Dialog title={t`Choose aspects`} onClose={onClose}>
      <div className={styles.choices}>
        {aspectChoices(data, i18n).map(({ name, aspect }, at) => (
          <Checkbox
            key={at}
            label={name}
            checked={aspect?.selected ?? false}
            onChange={(checked) =>
              aspect
                ? run(checked ? selectAspect : deselectAspect, { aspectId: aspect.id })
                : run(addAspect, { messageId, id: newId(), name })
            }
          />
        ))}
      </div>
      <AddForm
        name={`${messageId}.new-aspect`}
        label={t`Another aspect`}
        action={t`Add aspect`}
        onAdd={(name) => submit(addAspect, { messageId, id: newId(), name })}
      />
      <Button variant="primary" onClick={onClose}>
        <Trans>Continue</Trans>
      </Button>
    </Dialog>
  );
}
