import { Trans, useLingui } from '@lingui/react/macro';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { RenameDialog } from '#client/widgets/documents/rename-dialog.tsx';
import type { Doc } from '#domain/documents/envelope.ts';
import { deletePlan, renamePlan } from '#domain/plans/commands.ts';
import { type Plan, planContent } from '#domain/plans/plan.ts';

export function PlanMenu({
  doc,
  onDeleted,
}: {
  doc: Doc<Plan>;
  onDeleted?: () => void;
}): ReactElement {
  const { t } = useLingui();
  const planId = doc.id;
  const { name } = doc.data;
  const { submit, remove } = useCommands(planId);
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const items = [
    { label: t`Rename`, icon: Pencil, run: () => setDialog('rename') },
    { label: t`Delete`, icon: Trash2, danger: true, run: () => setDialog('delete') },
  ];
  function confirm(): void {
    remove(deletePlan, { planId }, t`Deleted “${name}”`);
    onDeleted?.();
  }
  return (
    <>
      <Menu label={t`Options for ${name}`} items={items} />
      {dialog === 'rename' && (
        <RenameDialog
          holderId={planId}
          field="name"
          label={t`Plan name`}
          value={name}
          schema={planContent.entries.name}
          onSave={(name, was) => submit(renamePlan, { planId, name, was })}
          onClose={close}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t`Delete this plan?`}
          action={t`Delete`}
          onConfirm={confirm}
          onClose={close}
        >
          <Trans>“{name}” will stay in the trash for 30 days.</Trans>
        </ConfirmDialog>
      )}
    </>
  );
}
