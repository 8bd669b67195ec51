import { useLingui } from '@lingui/react/macro';
import { Scale, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useToday } from '#client/data/use-now.ts';
import { Checkbox } from '#client/ui/checkbox.tsx';
import type { SortableRow } from '#client/ui/sortable.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { useWasInterrupted } from '#client/widgets/documents/use-field-edit.ts';
import { editAction } from '#domain/plans/commands.ts';
import type { Action } from '#domain/plans/plan.ts';
import { PartMenu } from '../part-menu.tsx';
import { ActionDialog } from './action-dialog.tsx';
import { details } from './use-action-fields.ts';
import { WeightDialog } from './weight-dialog.tsx';

export type ActionViewProps = { action: Action } & Pick<SortableRow, 'handle' | 'moves'>;

interface ActionControls {
  tick: ReactElement;
  /** The handle, the menu and any open dialog. A reader has none. */
  options: ReactElement | false;
  openDetails(): void;
  openWeight(): void;
}

/** What an action's card and its row in the table both have. */
export function useActionControls({ action, handle, moves }: ActionViewProps): ActionControls {
  const { t } = useLingui();
  const { id: actionId, name } = action;
  const { documentId, canEdit } = useDocumentScope();
  const { run } = useCommands(documentId);
  const today = useToday();
  const interrupted = useWasInterrupted(actionId, details);
  const [dialog, setDialog] = useState<'details' | 'weight' | false>(interrupted && 'details');
  const close = (): void => setDialog(false);
  const [openDetails, openWeight] = useMemo(
    () => [() => setDialog('details'), () => setDialog('weight')],
    [],
  );
  const tick = (
    <Checkbox
      label={name}
      hideLabel
      checked={action.complete}
      disabled={!canEdit}
      onChange={(complete) =>
        run(editAction, { actionId, complete, completedOn: complete ? today : null })
      }
    />
  );
  const items = useMemo(
    () => [
      { label: t`Details`, icon: SlidersHorizontal, run: openDetails },
      { label: t`Weight`, icon: Scale, run: openWeight },
      ...moves,
    ],
    [t, openDetails, openWeight, moves],
  );
  const options = canEdit && (
    <>
      {handle}
      <PartMenu level="action" id={actionId} name={name} items={items} />
      {dialog === 'details' && <ActionDialog action={action} onClose={close} />}
      {dialog === 'weight' && <WeightDialog action={action} onClose={close} />}
    </>
  );
  return { tick, options, openDetails, openWeight };
}
