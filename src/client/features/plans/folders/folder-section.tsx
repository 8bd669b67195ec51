import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { ChevronDown, Folder as Closed, FolderOpen, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { useCommands } from '#client/data/use-commands.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { Hint } from '#client/ui/layout.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { RenameDialog } from '#client/widgets/documents/rename-dialog.tsx';
import { deleteFolder, renameFolder } from '#domain/plans/folders/commands.ts';
import { type Folder, folderName } from '#domain/plans/folders/folder.ts';
import styles from './folders.module.css';

const isClosed = v.boolean();

interface FolderSectionProps {
  folder: Folder;
  count: number;
  /** Its plans. */
  children: ReactNode;
}

/** A folder in the plan list. It is open until it is closed, which this device remembers. */
export function FolderSection({ folder, count, children }: FolderSectionProps): ReactElement {
  const { t } = useLingui();
  const { id: groupId, name } = folder;
  const { submit, remove } = useCommands(useDocumentScope().documentId);
  const [closed, setClosed] = useDraft(`${groupId}.closed`, isClosed);
  const [renaming, setRenaming] = useState(false);
  const items = [
    { label: t`Rename`, icon: Pencil, run: () => setRenaming(true) },
    {
      label: t`Delete the folder`,
      icon: Trash2,
      danger: true,
      run: () =>
        remove(deleteFolder, { groupId }, t`Deleted the folder “${name}”. Its plans are kept.`),
    },
  ];
  return (
    <section aria-label={name} className={styles.folder}>
      <div className={styles.head}>
        <h2>
          <button
            type="button"
            aria-expanded={!closed}
            onClick={() => setClosed(!closed || undefined)}
          >
            {closed ? <Closed /> : <FolderOpen />}
            <bdi>{name}</bdi>
            <small>
              <Plural value={count} one="# plan" other="# plans" />
            </small>
            <ChevronDown />
          </button>
        </h2>
        <Menu label={t`Options for ${name}`} items={items} />
      </div>
      <Conflicts of={folder} />
      {!closed && count > 0 && children}
      {!closed && count === 0 && (
        <Hint className={styles.empty}>
          <Trans>To put a plan here, choose “Move to a folder” in its menu.</Trans>
        </Hint>
      )}
      {renaming && (
        <RenameDialog
          holderId={groupId}
          field="name"
          label={t`Folder name`}
          value={name}
          schema={folderName}
          onSave={(name, was) => submit(renameFolder, { groupId, name, was })}
          onClose={() => setRenaming(false)}
        />
      )}
    </section>
  );
}
