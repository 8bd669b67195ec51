import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { todayNow } from '#client/data/use-now.ts';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { addAction, deleteAction } from '#domain/plans/commands.ts';
import type { ListLine } from '#domain/text/list-lines.ts';
import { addLines } from './add-lines.ts';

/** The last line of a goal. Enter adds an action and starts the next; a pasted list adds one a line. */
export const NewAction = memo(function NewAction({ goalId }: { goalId: string }): ReactElement {
  const { t } = useLingui();
  const { run, submit } = useCommands(useDocumentScope().documentId);

  function paste(lines: ListLine[]): void {
    addLines(lines, {
      add: ({ text: name, done }, id) =>
        submit(addAction, {
          goalId,
          id,
          name,
          complete: done,
          completedOn: done ? todayNow() : null,
        }),
      remove: (actionId) => run(deleteAction, { actionId }),
      added: (count) => t`${plural(count, { one: 'Added # action', other: 'Added # actions' })}`,
    });
  }

  return (
    <AddForm
      quiet
      name={`${goalId}.new-action`}
      label={t`New action`}
      action={t`Add action`}
      onAdd={(name) => submit(addAction, { goalId, id: newId(), name })}
      onPasteLines={paste}
    />
  );
});
