import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { todayNow } from '#client/data/use-now.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { mapIds } from '#domain/documents/parts.ts';
import { afresh } from '#domain/plans/afresh.ts';
import { createPlan } from '#domain/plans/commands.ts';
import { plans } from '#domain/plans/kind.ts';
import { type Plan, planContent } from '#domain/plans/plan.ts';
import { FolderSelect } from './folders/folder-select.tsx';
import { useFolders } from './folders/use-folders.ts';

/** Sync rule 7: makes a plan of the user's own, with the content that she sees now and nothing done. */
export function DuplicateDialog({
  doc,
  onClose,
}: {
  doc: ShownAs<Plan>;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const { submit } = useCommands();
  const { folderOf, putIn } = useFolders();
  const navigate = useNavigate();
  const { name } = doc.data;
  const [text, setText] = useState(t`${name} (copy)`);
  const [folderId, setFolderId] = useState(folderOf(doc.id)?.id);
  const [error, setError] = useState<string>();
  const label = t`Plan name`;

  function duplicate(event: SyntheticEvent): void {
    event.preventDefault();
    const id = newId();
    const refusal = attempt(() => {
      const name = checkText(planContent.entries.name, text, label);
      submit(createPlan, { ...mapIds(plans.lists, afresh(doc.data, todayNow()), newId), id, name });
    });
    if (refusal instanceof AppError) return setError(errorText(refusal));
    if (folderId) putIn(folderId, { id });
    onClose();
    const open = (): void =>
      void navigate({ to: '/content/preparation/salplan/$id', params: { id } });
    showToast(t`Plan duplicated`, { action: { label: t`Open`, run: open } });
  }

  return (
    <Dialog title={t`Duplicate the plan`} onClose={onClose}>
      <form onSubmit={duplicate}>
        <Stack>
          <TextField
            label={label}
            data-autofocus
            value={text}
            error={error}
            onChange={({ target }) => setText(target.value)}
          />
          <FolderSelect value={folderId} onChange={setFolderId} />
          <Button type="submit" variant="primary">
            <Trans>Duplicate</Trans>
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}
