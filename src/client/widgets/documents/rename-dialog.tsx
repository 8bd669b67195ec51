import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement, SyntheticEvent } from 'react';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { type FieldProps, useFieldEdit } from './use-field-edit.ts';
import { useRemovalNotice } from './use-removal-notice.ts';

/** Renames a thing whose title is itself a link or a button. Only Escape drops what was typed. */
export function RenameDialog({
  onClose,
  ...field
}: FieldProps<string> & { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  useRemovalNotice(field.holderId);
  const edit = useFieldEdit(field);
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (edit.finish()) onClose();
  }
  return (
    <Dialog title={t`Rename`} onClose={onClose}>
      <form onSubmit={submit}>
        <Stack>
          <TextField
            label={field.label}
            data-autofocus
            value={edit.text}
            error={edit.error}
            onChange={({ target }) => edit.change(target.value)}
            onKeyDown={({ key }) => key === 'Escape' && edit.cancel()}
          />
          <Button type="submit" variant="primary">
            <Trans>Save</Trans>
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}
