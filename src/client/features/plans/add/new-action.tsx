import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { showToast } from '#client/ui/toast.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { checkLines } from '#client/widgets/plans/check-lines.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { addAction, deleteAction } from '#domain/plans/commands.ts';

/** The last line of a goal. Enter adds an action and starts the next; a pasted list adds one a line. */
export const NewAction = memo(function NewAction({ goalId }: { goalId: string }): ReactElement {
  const { t } = useLingui();
  const { run, submit } = useCommands(useDocumentScope().documentId);

  function addLines(lines: string[]): void {
    const ids: string[] = [];
    const refusal = attempt(() => {
      for (const name of checkLines(lines)) {
        const id = newId();
        submit(addAction, { goalId, id, name });
        ids.push(id);
      }
    });
    if (refusal instanceof AppError) showToast(errorText(refusal), { tone: 'error' });
    const count = ids.length;
    if (!count) return;
    const undo = (): void => ids.forEach((actionId) => run(deleteAction, { actionId }));
    showToast(t`${plural(count, { one: 'Added # action', other: 'Added # actions' })}`, {
      action: { label: t`Undo`, run: undo },
    });
  }

  return (
    <AddForm
      quiet
      name={`${goalId}.new-action`}
      label={t`New action`}
      action={t`Add action`}
      onAdd={(name) => submit(addAction, { goalId, id: newId(), name })}
      onPasteLines={addLines}
    />
  );
});
