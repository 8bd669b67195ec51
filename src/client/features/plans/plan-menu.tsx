import { Trans, useLingui } from '@lingui/react/macro';
import {
  Archive,
  ArchiveRestore,
  CalendarPlus,
  Copy,
  FolderInput,
  FolderOutput,
  LogOut,
  Pencil,
  Share2,
  Trash2,
} from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { permissionIn } from '#client/offline/views.ts';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { RenameDialog } from '#client/widgets/documents/rename-dialog.tsx';
import { LeaveDialog } from '#client/widgets/sharing/leave-dialog.tsx';
import { ShareDialog } from '#client/widgets/sharing/share-dialog.tsx';
import { archivePlan, deletePlan, renamePlan } from '#domain/plans/commands.ts';
import { type Plan, planContent } from '#domain/plans/plan.ts';
import { DuplicateDialog } from './duplicate-dialog.tsx';
import { MoveDialog } from './folders/move-dialog.tsx';
import { useFolders } from './folders/use-folders.ts';
import { confirmEdit } from '#client/widgets/plans/notices.ts';
import { saveCalendar } from './save-calendar.ts';

interface PlanMenuProps {
  doc: ShownAs<Plan>;
  /** Called when the user has deleted the plan, or is leaving its share. */
  onGone?: () => void;
}

export const PlanMenu = memo(function PlanMenu({ doc, onGone }: PlanMenuProps): ReactElement {
  const { t } = useLingui();
  const planId = doc.id;
  const { name, archived } = doc.data;
  const { submit, run, remove } = useCommands(planId);
  const { folderOf, takeOut } = useFolders();
  const [dialog, setDialog] = useState<
    'rename' | 'share' | 'duplicate' | 'move' | 'delete' | 'leave'
  >();
  const open = (which: typeof dialog) => () => setDialog(which);
  const close = open(undefined);
  const permission = permissionIn(doc);
  const canEdit = permission !== 'read';
  function archive(): void {
    const set = (archived: boolean): boolean => run(archivePlan, { planId, archived });
    const undo = { label: t`Undo`, run: () => set(Boolean(archived)) };
    if (set(!archived))
      showToast(archived ? t`“${name}” is back in your plans` : t`Archived “${name}”`, {
        action: undo,
      });
  }
  const items = [
    canEdit && { label: t`Rename`, icon: Pencil, run: open('rename') },
    canEdit && { label: t`Share`, icon: Share2, run: open('share') },
    { label: t`Duplicate`, icon: Copy, run: open('duplicate') },
    { label: t`Add to a calendar`, icon: CalendarPlus, run: () => saveCalendar(doc.data) },
    !doc.access?.followed && { label: t`Move to a folder`, icon: FolderInput, run: open('move') },
    folderOf(planId) && {
      label: t`Remove from the folder`,
      icon: FolderOutput,
      run: () => takeOut(doc),
    },
    permission === 'owner' && {
      label: archived ? t`Bring it back` : t({ message: 'Archive', context: 'a plan' }),
      icon: archived ? ArchiveRestore : Archive,
      run: archive,
    },
    permission === 'owner'
      ? { label: t`Delete`, icon: Trash2, danger: true, run: open('delete') }
      : { label: t`Remove from my list`, icon: LogOut, danger: true, run: open('leave') },
  ];
  function confirmDelete(): void {
    remove(deletePlan, { planId }, t`Deleted “${name}”`);
    onGone?.();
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
          onSave={(name, was) => {
            submit(renamePlan, { planId, name, was });
            confirmEdit(t`Plan renamed`);
          }}
          onClose={close}
        />
      )}
      {dialog === 'share' && <ShareDialog doc={doc} onClose={close} />}
      {dialog === 'duplicate' && <DuplicateDialog doc={doc} onClose={close} />}
      {dialog === 'move' && <MoveDialog doc={doc} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t`Delete this plan?`}
          action={t`Delete`}
          onConfirm={confirmDelete}
          onClose={close}
        >
          <Trans>“{name}” will stay in the trash for 30 days.</Trans>
        </ConfirmDialog>
      )}
      {dialog === 'leave' && (
        <LeaveDialog doc={doc} name={name} onLeaving={onGone} onClose={close} />
      )}
    </>
  );
});
