import { useLingui } from '@lingui/react/macro';
import { CalendarDays, FolderInput, Hourglass, ListChecks, Trash2 } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { useCommands } from '#client/data/use-commands.ts';
import { todayNow } from '#client/data/use-now.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { ActionDialog } from '#client/widgets/plans/details/action-dialog.tsx';
import { ExecutorSuggestions } from '#client/widgets/plans/details/executor-suggestions.tsx';
import { details } from '#client/widgets/plans/details/use-action-fields.ts';
import { MovePartDialog } from '#client/widgets/plans/moves/move-part-dialog.tsx';
import type { Holder } from '#domain/documents/envelope.ts';
import { sameValue } from '#domain/documents/field-edits.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { locate } from '#domain/documents/parts.ts';
import { deleteAction, editAction } from '#domain/plans/commands.ts';
import { plans } from '#domain/plans/kind.ts';
import { isMeasured } from '#domain/plans/log/amounts.ts';
import { type Action, actionFields } from '#domain/plans/plan.ts';
import type { ShownPlan } from '../use-shown-plans.ts';
import styles from './agenda.module.css';

const editable = ['name', ...details, 'weight', 'weightFactors', 'repeat'] as const;

/** When the dialog closes, offers to take back all that was changed in it. */
function useUndoOnClose(planId: string, action: Action): void {
  const { t } = useLingui();
  const { replica } = useWorkspace();
  const { run } = useCommands(planId);
  const [opened] = useState(action);
  const offerUndo = useEffectEvent(() => {
    const data = replica.state.get().documents.get(planId)?.data ?? {};
    const now = locate(plans.lists, data, opened.id)?.part;
    const changed = now ? editable.filter((field) => !sameValue(now[field], opened[field])) : [];
    if (!now || changed.length === 0) return;
    const pick = (from: Holder) =>
      Object.fromEntries(changed.map((one) => [one, from[one] ?? null]));
    const since = changed.includes('repeat') && { repeatFrom: todayNow() };
    const undo = (): boolean =>
      run(editAction, { actionId: opened.id, ...pick(opened), ...since, was: pick(now) });
    showToast(t`Action updated`, { action: { label: t`Undo`, run: undo } });
  });
  // Not a layout effect, since those are where the fields save themselves.
  useEffect(() => () => offerUndo(), []);
}

interface EditDialogProps {
  plan: ShownPlan;
  action: Action;
  /** Goes straight to the choice of a goal. */
  isFiling: boolean;
  onClose: () => void;
}

/** All of an action, away from its plan. */
export function EditDialog({ plan, action, isFiling, onClose }: EditDialogProps): ReactElement {
  const { t } = useLingui();
  const { submit, remove } = useCommands(plan.id);
  const [isMoving, setMoving] = useState(isFiling);
  const { id: actionId, name } = action;
  useUndoOnClose(plan.id, action);
  function discard(): void {
    flushSync(onClose);
    remove(deleteAction, { actionId }, t`Deleted “${name}”`);
  }
  const nameField = (
    <DocumentField
      holderId={actionId}
      field="name"
      label={t`Action name`}
      value={name}
      schema={actionFields.name}
      onSave={(name, was) => submit(editAction, { actionId, name, was })}
    />
  );
  const ways = (
    <div className={styles.usual}>
      {(Boolean(action.repeat) || isMeasured(action)) && (
        <ButtonLink
          icon={CalendarDays}
          to="/content/preparation/salplan/$id/action/$actionId"
          params={{ id: plan.id, actionId }}
        >
          {t`History`}
        </ButtonLink>
      )}
      {!isBuiltIn(plan) && (
        <ButtonLink
          icon={ListChecks}
          to="/content/preparation/salplan/$id"
          params={{ id: plan.id }}
          hash={actionId}
        >
          {t`Open in its plan`}
        </ButtonLink>
      )}
      <ButtonLink icon={Hourglass} to="/focus" search={{ action: actionId }}>
        {t`Focus on it`}
      </ButtonLink>
      <Button icon={FolderInput} aria-haspopup="dialog" onClick={() => setMoving(true)}>
        {t`Move to…`}
      </Button>
      <Button variant="danger" icon={Trash2} onClick={discard}>
        {t`Delete`}
      </Button>
    </div>
  );
  return (
    <DocumentScope doc={plan}>
      {isMoving ? (
        <MovePartDialog level="action" id={actionId} name={name} onClose={onClose} />
      ) : (
        <ActionDialog action={action} onClose={onClose}>
          {nameField}
          {ways}
        </ActionDialog>
      )}
      <ExecutorSuggestions plan={plan.data} />
    </DocumentScope>
  );
}
