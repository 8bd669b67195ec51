import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { addAspect, addGoal, deleteAspect, deleteGoal } from '#domain/plans/commands.ts';
import { addLines } from './add-lines.ts';

export const NewAspect = memo(function NewAspect(): ReactElement {
  const { t } = useLingui();
  const planId = useDocumentScope().documentId;
  const { submit, run } = useCommands(planId);
  return (
    <AddForm
      name={`${planId}.new-aspect`}
      label={t`New aspect`}
      action={t`Add aspect`}
      onAdd={(name) => submit(addAspect, { planId, id: newId(), name })}
      onPasteLines={(lines) =>
        addLines(lines, {
          add: ({ text: name }, id) => submit(addAspect, { planId, id, name }),
          remove: (aspectId) => run(deleteAspect, { aspectId }),
          added: (count) => t`Aspects added: ${count}`,
        })
      }
    />
  );
});

export const NewGoal = memo(function NewGoal({ aspectId }: { aspectId: string }): ReactElement {
  const { t } = useLingui();
  const { submit, run } = useCommands(useDocumentScope().documentId);
  return (
    <AddForm
      quiet
      name={`${aspectId}.new-goal`}
      label={t`New goal`}
      action={t`Add goal`}
      onAdd={(name) => submit(addGoal, { aspectId, id: newId(), name })}
      onPasteLines={(lines) =>
        addLines(lines, {
          add: ({ text: name }, id) => submit(addGoal, { aspectId, id, name }),
          remove: (goalId) => run(deleteGoal, { goalId }),
          added: (count) => t`Goals added: ${count}`,
        })
      }
    />
  );
});
