import { useLingui } from '@lingui/react/macro';
import { MessageCircle, Repeat, Scale, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { IconButton } from '#client/ui/button.tsx';
import type { SortableRow } from '#client/ui/sortable.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { useWasInterrupted } from '#client/widgets/documents/use-field-edit.ts';
import { ActionTick } from '#client/widgets/plans/action-tick.tsx';
import type { Action } from '#domain/plans/plan.ts';
import { useCommenting } from '../comments/plan-comments.tsx';
import { useOutlineView } from '../outline-view.ts';
import { PartMenu } from '../part-menu.tsx';
import { ActionRepeatDialog } from '#client/widgets/plans/schedules/action-repeat-dialog.tsx';
import { ActionDialog } from '#client/widgets/plans/details/action-dialog.tsx';
import { details } from '#client/widgets/plans/details/use-action-fields.ts';
import { WeightDialog } from '#client/widgets/plans/details/weight-dialog.tsx';

export type ActionViewProps = { action: Action } & Pick<SortableRow, 'handle' | 'moves'>;

interface ActionControls {
  tick: ReactElement;
  /** The handle, the menu and any open dialog. A reader has none. */
  options: ReactElement | false;
  /** What a reader has in their place. */
  commentButton: ReactElement | false | undefined;
  openDetails(): void;
  openWeight(): void;
}

/** What an action's card and its row in the table both have. */
export function useActionControls({ action, handle, moves }: ActionViewProps): ActionControls {
  const { t } = useLingui();
  const { id: actionId, name } = action;
  const { documentId, canEdit } = useDocumentScope();
  const { viewer } = useOutlineView();
  const interrupted = useWasInterrupted(actionId, details);
  const [dialog, setDialog] = useState<'details' | 'weight' | 'repeat' | false>(
    interrupted && 'details',
  );
  const close = (): void => setDialog(false);
  const [openDetails, openWeight] = useMemo(
    () => [() => setDialog('details'), () => setDialog('weight')],
    [],
  );
  const tick = <ActionTick planId={documentId} {...{ action, viewer, canEdit }} />;
  const openComments = useCommenting()?.open;
  const comment = useMemo(
    () =>
      openComments && {
        label: t`Comments`,
        icon: MessageCircle,
        run: () => openComments({ id: actionId, name }),
      },
    [t, openComments, actionId, name],
  );
  const items = useMemo(
    () => [
      { label: t`Details`, icon: SlidersHorizontal, run: openDetails },
      { label: t`Weight`, icon: Scale, run: openWeight },
      ...moves,
      { label: t`Repeat`, icon: Repeat, run: () => setDialog('repeat') },
      ...(comment ? [comment] : []),
    ],
    [t, openDetails, openWeight, moves, comment],
  );
  const options = canEdit && (
    <>
      {handle}
      <PartMenu level="action" id={actionId} name={name} items={items} />
      {dialog === 'details' && <ActionDialog action={action} onClose={close} />}
      {dialog === 'weight' && <WeightDialog action={action} onClose={close} />}
      {dialog === 'repeat' && <ActionRepeatDialog action={action} onClose={close} />}
    </>
  );
  const commentButton = !canEdit && comment && (
    <IconButton
      icon={MessageCircle}
      label={t`Comments on “${name}”`}
      aria-haspopup="dialog"
      onClick={comment.run}
    />
  );
  return { tick, options, commentButton, openDetails, openWeight };
}
