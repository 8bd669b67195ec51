import { type ReactElement, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useToday } from '#client/data/use-now.ts';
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
  const today = useToday();
  const [was] = useState({ repeat: action.repeat ?? null, endDate: action.endDate });
  // The day on which it was due would end the habit before its second day.
  const freed = !was.repeat && was.endDate && was.endDate <= today && { endDate: null };
  function save(repeat: Repeat | null): void {
    if (!sameValue(repeat, was.repeat))
      submit(editAction, { actionId: action.id, repeat, repeatFrom: today, ...freed, was });
  }
  return (
    <RepeatDialog
      of={{ ...action, ...freed }}
      holderId={action.id}
      onSave={save}
      onClose={onClose}
    />
  );
}
