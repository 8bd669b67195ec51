import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useFirstSyncPending } from '#client/data/use-documents.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { Button } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { addDays, type CalendarDate } from '#domain/calendar-date.ts';
import { actionFields } from '#domain/plans/plan.ts';
import { useQuickAdd } from './use-quick-add.ts';

const draftShape = v.object({
  name: v.string(),
  goalId: v.optional(v.string()),
  /** In days from the day on which it is added. */
  due: v.union([v.number(), v.literal('never')]),
});
type Draft = v.InferOutput<typeof draftShape>;
const blank: Draft = { name: '', due: 0 };

interface QuickAddProps {
  today: CalendarDate;
  onClose: () => void;
}

export function QuickAddDialog({ today, onClose }: QuickAddProps): ReactElement {
  const { t } = useLingui();
  const [draft = blank, setDraft] = useDraft('quick-add', draftShape);
  const [error, setError] = useState<string>();
  const { choices, goalId, planName, add } = useQuickAdd(draft.goalId);
  const isWaiting = useFirstSyncPending();
  const navigate = useNavigate();
  const label = t`Action name`;

  function change(changes: Partial<Draft>): void {
    const next = { ...draft, ...changes };
    setError(undefined);
    setDraft(next, next.name ? { label: t`Quick add`, text: next.name } : undefined);
  }
  function submit(): void {
    const endDate = draft.due === 'never' ? null : addDays(today, draft.due);
    const name = draft.name.trim();
    const added = attempt(() => add(checkText(actionFields.name, name, label), endDate));
    if (added instanceof AppError) return setError(errorText(added));
    setDraft(undefined);
    // Closed first, so that the toast belongs to the page and is read out from there.
    flushSync(onClose);
    const open = (): void => void navigate({ to: '/content/preparation/salplan/$id', ...added });
    showToast(t`Added “${name}”`, { action: { label: t`Open`, run: open } });
  }

  return (
    <Dialog title={t`Quick add`} onClose={onClose}>
      <Form onSubmit={submit}>
        <TextField
          data-autofocus
          label={label}
          autoComplete="off"
          enterKeyHint="done"
          value={draft.name}
          error={error}
          onChange={({ target }) => change({ name: target.value })}
        />
        {goalId && (
          <Select
            label={t`Goal in “${planName}”`}
            value={goalId}
            onChange={({ target }) => change({ goalId: target.value })}
          >
            {choices.flatMap(({ data: plan }) =>
              plan.aspects
                .filter(({ goals }) => goals.length > 0)
                .map((aspect) => (
                  <optgroup key={aspect.id} label={`${plan.name} · ${aspect.name}`}>
                    {aspect.goals.map(({ id, name }) => (
                      <option key={id} value={id}>
                        {name}
                      </option>
                    ))}
                  </optgroup>
                )),
            )}
          </Select>
        )}
        <Choice<Draft['due']>
          label={t`When is it due?`}
          value={draft.due}
          options={[
            { value: 0, label: t`Today` },
            { value: 1, label: t`Tomorrow` },
            { value: 'never', label: t`No date` },
          ]}
          onChange={(due) => change({ due })}
        />
        {!goalId && !isWaiting && (
          <Hint>
            <Trans>You have no goal yet, so it goes in a new plan called “{planName}”.</Trans>
          </Hint>
        )}
        <Button type="submit" variant="primary" disabled={!goalId && isWaiting}>
          <Trans>Add action</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}
