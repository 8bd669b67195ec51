import { useLingui } from '@lingui/react/macro';
import { CopyPlus, LogOut, Share2, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { permissionIn, type Shown } from '#client/offline/views.ts';
import { Menu, type MenuItem } from '#client/ui/menu.tsx';
import { LeaveDialog } from '#client/widgets/sharing/leave-dialog.tsx';
import { ShareDialog } from '#client/widgets/sharing/share-dialog.tsx';
import { kindNamed } from '#domain/documents/registry.ts';
import { useDuplicate } from './use-duplicate.ts';

interface DocumentMenuProps {
  doc: Shown;
  /** The kind's own entries, which come first. */
  items?: (MenuItem | false)[];
  canDuplicate?: boolean;
  onDelete: () => void;
}

/** What can be done with any shareable document, by its owner and by a recipient. */
export function DocumentMenu({
  doc,
  items = [],
  canDuplicate = true,
  onDelete,
}: DocumentMenuProps): ReactElement {
  const { t } = useLingui();
  const duplicate = useDuplicate();
  const [dialog, setDialog] = useState<'share' | 'leave'>();
  const close = (): void => setDialog(undefined);
  const kind = kindNamed(doc.kind);
  const name = kind?.title(doc.data) ?? '';
  const isOwn = permissionIn(doc) === 'owner';
  const common = [
    isOwn &&
      kind?.sharedAs !== undefined && {
        label: t`Share`,
        icon: Share2,
        run: () => setDialog('share'),
      },
    canDuplicate && { label: t`Duplicate`, icon: CopyPlus, run: () => duplicate(doc) },
    isOwn
      ? { label: t`Delete`, icon: Trash2, danger: true, run: onDelete }
      : {
          label: t`Remove from my list`,
          icon: LogOut,
          danger: true,
          run: () => setDialog('leave'),
        },
  ];
  return (
    <>
      <Menu label={t`Options for ${name}`} items={[...items, ...common]} />
      {dialog === 'share' && <ShareDialog doc={doc} onClose={close} />}
      {dialog === 'leave' && <LeaveDialog doc={doc} name={name} onClose={close} />}
    </>
  );
}
