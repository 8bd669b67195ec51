import { useLingui } from '@lingui/react/macro';
import { Archive, ArchiveRestore, Pencil, RotateCcw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { permissionIn } from '#client/offline/views.ts';
import { showToast } from '#client/ui/toast.tsx';
import { DocumentMenu } from '#client/widgets/documents/document-menu.tsx';
import { RenameDialog } from '#client/widgets/documents/rename-dialog.tsx';
import { deletePurpose, editPurpose, resetPurpose } from '#domain/preparation/purposes/commands.ts';
import { isCompleted, type Purpose, purposeFields } from '#domain/preparation/purposes/purpose.ts';
import { useDelete } from '../use-delete.ts';

export function PurposeMenu({ doc }: { doc: ShownAs<Purpose> }): ReactElement {
  const { t } = useLingui();
  const { show } = useOpened();
  const { id: messageId, data } = doc;
  const { name, archived } = data;
  const { submit, run, remove } = useCommands(messageId);
  const onDelete = useDelete(doc, deletePurpose, { messageId });
  const [renaming, setRenaming] = useState(false);
  const permission = permissionIn(doc);
  const canEdit = permission !== 'read';

  function restart(): void {
    remove(resetPurpose, { messageId, id: newId() }, t`Started “${name}” again`);
    show(messageId);
  }

  function toggleArchive(): void {
    if (!run(editPurpose, { messageId, archived: !archived })) return;
    showToast(archived ? t`“${name}” is back among your purposes` : t`“${name}” is in the archive`);
  }

  const items = [
    canEdit && { label: t`Rename`, icon: Pencil, run: () => setRenaming(true) },
    canEdit &&
      !archived &&
      data.step > 0 && { label: t`Start again`, icon: RotateCcw, run: restart },
    permission === 'owner' &&
      (archived || isCompleted(data)) && {
        label: archived ? t`Restore` : t`Move to the archive`,
        icon: archived ? ArchiveRestore : Archive,
        run: toggleArchive,
      },
  ];
  return (
    <>
      <DocumentMenu doc={doc} items={items} onDelete={onDelete} />
      {renaming && (
        <RenameDialog
          holderId={messageId}
          field="name"
          label={t`Title`}
          value={name}
          schema={purposeFields.name}
          onSave={(name, was) => submit(editPurpose, { messageId, name, was })}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}
