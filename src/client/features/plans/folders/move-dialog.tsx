import { useLingui } from '@lingui/react/macro';
import { Check, Folder } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Shown } from '#client/offline/views.ts';
import { Dialog } from '#client/ui/dialog.tsx';
import { showToast } from '#client/ui/toast.tsx';
import styles from './folders.module.css';
import { NewFolderForm } from './new-folder-form.tsx';
import { useFolders } from './use-folders.ts';

export function MoveDialog({ doc, onClose }: { doc: Shown; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { all, folderOf, putIn } = useFolders();
  const current = folderOf(doc.id);
  function move(folderId: string, name: string): void {
    onClose();
    if (putIn(folderId, doc)) showToast(t`Moved to “${name}”`);
  }
  return (
    <Dialog title={t`Move to a folder`} onClose={onClose}>
      {all.length > 0 && (
        <ul>
          {all.map(({ id, name }) => (
            <li key={id}>
              <button
                type="button"
                className={styles.choice}
                aria-current={id === current?.id}
                onClick={() => move(id, name)}
              >
                <Folder />
                <span>
                  <bdi>{name}</bdi>
                </span>
                {id === current?.id && <Check />}
              </button>
            </li>
          ))}
        </ul>
      )}
      <NewFolderForm onAdded={move} />
    </Dialog>
  );
}
