import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { InlineText } from '#client/widgets/documents/inline-text.tsx';
import { requiredText } from '#domain/fields.ts';
import { editAction, renameAspect, renameGoal, renamePlan } from '#domain/plans/commands.ts';
import { confirmEdit } from '#client/widgets/plans/notices.ts';

const anyName = requiredText();

interface PartNameProps {
  level: 'plan' | 'aspect' | 'goal' | 'action';
  id: string;
  name: string;
}

/** The name of a plan or of one of its parts, edited in place. */
export const PartName = memo(function PartName({ level, id, name }: PartNameProps): ReactElement {
  const { t } = useLingui();
  const { submit } = useCommands(useDocumentScope().documentId);
  const labels = {
    plan: t`Plan name`,
    aspect: t`Aspect name`,
    goal: t`Goal name`,
    action: t`Action name`,
  };
  function save(name: string, was: Record<string, unknown>): void {
    if (level === 'plan') submit(renamePlan, { planId: id, name, was });
    if (level === 'aspect') submit(renameAspect, { aspectId: id, name, was });
    if (level === 'goal') submit(renameGoal, { goalId: id, name, was });
    if (level === 'action') submit(editAction, { actionId: id, name, was });
    const saved = {
      plan: t`Plan renamed`,
      aspect: t`Aspect renamed`,
      goal: t`Goal renamed`,
      action: t`Action updated`,
    };
    confirmEdit(saved[level]);
  }
  return (
    <InlineText
      holderId={id}
      field="name"
      label={labels[level]}
      value={name}
      schema={anyName}
      onSave={save}
    />
  );
});
