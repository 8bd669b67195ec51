import { type ReactElement, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { todayNow } from '#client/data/use-now.ts';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { sameValue } from '#domain/documents/field-edits.ts';
import { editAction } from '#domain/plans/commands.ts';
import type { Action } from '#domain/plans/plan.ts';
import type { Repeat } from '#domain/plans/schedules/repeat.ts';
import { RepeatDialog } from './repeat-dialog.tsx';

export function ActionRepeatDialog({
  action,
  onClose,
}: {
  action: Action;
  onClose: () => void;
}): ReactElement {
  const { submit } = useCommands(useDocumentScope().documentId);
  const [was] = useState({ repeat: action.repeat ?? null });
  function save(repeat: Repeat | null): void {
    if (!sameValue(repeat, was.repeat))
      submit(editAction, { actionId: action.id, repeat, repeatFrom: todayNow(), was });
  }
  return <RepeatDialog of={action} holderId={action.id} onSave={save} onClose={onClose} />;
}
