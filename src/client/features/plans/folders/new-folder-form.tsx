import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { showToast } from '#client/ui/toast.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { createFolder } from '#domain/plans/folders/commands.ts';

export function NewFolderForm({
  onAdded,
}: {
  onAdded?: (id: string, name: string) => void;
}): ReactElement {
  const { t } = useLingui();
  const { submit } = useCommands();
  function add(name: string): void {
    const id = newId();
    submit(createFolder, { id, name });
    showToast(t`Folder added`);
    onAdded?.(id, name);
  }
  // The list's own form is still there behind a dialog's, and keeps a draft of its own.
  const name = onAdded ? 'new-folder-for-plan' : 'new-folder';
  return <AddForm name={name} label={t`New folder`} action={t`Create folder`} onAdd={add} />;
}
