import { useLingui } from '@lingui/react/macro';
import { FolderInput, Trash2 } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { Menu, type MenuItem } from '#client/ui/menu.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { deleteAction, deleteAspect, deleteGoal } from '#domain/plans/commands.ts';
import { MovePartDialog } from '#client/widgets/plans/moves/move-part-dialog.tsx';

interface PartMenuProps {
  level: 'aspect' | 'goal' | 'action';
  id: string;
  name: string;
  /** Those that come before Delete. */
  items: (MenuItem | false)[];
}

export const PartMenu = memo(function PartMenu({
  level,
  id,
  name,
  items,
}: PartMenuProps): ReactElement {
  const { t } = useLingui();
  const { remove } = useCommands(useDocumentScope().documentId);
  const [moving, setMoving] = useState(false);
  function run(): void {
    const message = t`Deleted “${name}”`;
    if (level === 'aspect') remove(deleteAspect, { aspectId: id }, message);
    if (level === 'goal') remove(deleteGoal, { goalId: id }, message);
    if (level === 'action') remove(deleteAction, { actionId: id }, message);
  }
  const deletion = { label: t`Delete`, icon: Trash2, danger: true, run };
  const move = level !== 'aspect' && {
    label: t`Move to…`,
    icon: FolderInput,
    run: () => setMoving(true),
  };
  return (
    <>
      <Menu label={t`Options for ${name}`} items={[...items, move, deletion]} />
      {moving && level !== 'aspect' && (
        <MovePartDialog {...{ level, id, name }} onClose={() => setMoving(false)} />
      )}
    </>
  );
});
