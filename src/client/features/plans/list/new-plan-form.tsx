import { useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { createPlan } from '#domain/plans/commands.ts';
import { FolderSelect } from '../folders/folder-select.tsx';
import { useFolders } from '../folders/use-folders.ts';
import { confirmEdit } from '#client/widgets/plans/notices.ts';
import styles from './plans-screen.module.css';

export function NewPlanForm(): ReactElement {
  const { t } = useLingui();
  const { submit } = useCommands();
  const { all, putIn } = useFolders();
  const navigate = useNavigate();
  const [chosen, setChosen] = useState<string>();
  const folderId = all.find(({ id }) => id === chosen)?.id;

  function create(name: string): void {
    const id = newId();
    submit(createPlan, { id, name });
    if (folderId) putIn(folderId, { id });
    confirmEdit(t`Plan added`);
    void navigate({ to: '/content/preparation/salplan/$id', params: { id } });
  }

  return (
    <AddForm name="new-plan" label={t`New plan`} action={t`Create plan`} onAdd={create}>
      <FolderSelect hideLabel className={styles.folder} value={folderId} onChange={setChosen} />
    </AddForm>
  );
}
