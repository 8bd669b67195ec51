import { plural } from '@lingui/core/macro';
import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useSharedDraft } from '#client/data/use-draft.ts';
import { useReader } from '#client/data/use-reader.ts';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import { TextArea } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { checkLines } from '#client/widgets/plans/check-lines.ts';
import { ReminderOffer } from '#client/widgets/plans/details/reminder-offer.tsx';
import { attempt, AppError } from '#domain/app-error.ts';
import { addDays, type CalendarDate, daysBetween } from '#domain/calendar-date.ts';
import { limits } from '#domain/limits.ts';
import { actionFields } from '#domain/plans/plan.ts';
import { listLines } from '#domain/text/list-lines.ts';
import { actionOf } from '#domain/today/quick-add/new-action.ts';
import { type Reading, readingKinds, readLine } from '#domain/today/quick-add/read-line.ts';
import { dayName } from '../day-name.ts';
import { Chips } from './chips.tsx';
import styles from './chips.module.css';
import { useQuickAdd } from './use-quick-add.ts';

const draftShape = v.object({
  /** One action a line. */
  name: v.string(),
  goalId: v.optional(v.string()),
  /** For a line that names no date: in days from the day on which it is added. */
  due: v.optional(v.union([v.number(), v.literal('never')])),
  /** The chips that she has removed, each with the number of its line. */
  ignored: v.optional(v.array(v.tuple([v.number(), v.picklist(readingKinds)])), []),
});
type Draft = v.InferOutput<typeof draftShape>;
const blank: Draft = { name: '', ignored: [] };

export function QuickAddButton({ onClick }: { onClick: () => void }): ReactElement {
  const { t } = useLingui();
  return (
    <IconButton
      variant="primary"
      icon={Plus}
      label={t`Quick add`}
      aria-haspopup="dialog"
      onClick={onClick}
    />
  );
}

interface QuickAddProps {
  /** The date to offer. */
  date?: CalendarDate;
  onAdded?: (ids: string[]) => void;
  onClose: () => void;
}

export function QuickAddDialog({ date, onAdded, onClose }: QuickAddProps): ReactElement {
  const { t } = useLingui();
  const reader = useReader();
  const { today } = reader;
  const [draft = blank, setDraft] = useSharedDraft('quick-add', draftShape);
  const [error, setError] = useState<string>();
  const { choices, goalId, add, takeBack } = useQuickAdd(draft.goalId);
  const label = t`Action name`;
  const lines = listLines(draft.name);
  const readings = lines.slice(0, limits.pastedLines).map(({ text: line }, at): Reading => {
    const ignored = draft.ignored.flatMap(([number, kind]) => (number === at ? kind : []));
    // Far too long for a name, and so not worth reading.
    return line.length > 4 * limits.line ? { name: line } : readLine(line, reader, ignored);
  });
  const offered: number | 'never' = date ? daysBetween(today, date) : 'never';
  const due = draft.due ?? offered;

  function change(changes: Partial<Draft>): void {
    const next = { ...draft, ...changes };
    setError(undefined);
    if (!next.name) next.ignored = [];
    setDraft(next, next.name ? { label: t`Quick add`, text: next.name } : undefined);
  }
  function close(): void {
    // With no words, the next opening has nothing to go on with.
    if (!draft.name) setDraft(undefined);
    onClose();
  }
  function submit(): void {
    const ids: string[] = [];
    const refusal = attempt(() => {
      const names = lines.map(({ text }, at) => readings[at]?.name ?? text);
      if (names.length > 1) checkLines(names);
      else checkText(actionFields.name, names[0] ?? '', label);
      const usual = due === 'never' ? undefined : addDays(today, due);
      for (const [at, reading] of readings.entries()) {
        const tick = lines[at]?.done && { complete: true, completedOn: today };
        ids.push(add({ ...actionOf(reading, today, usual), ...tick }));
      }
    });
    const [count, name] = [ids.length, readings[0]?.name];
    if (count > 0) onAdded?.(ids);
    if (refusal instanceof AppError) {
      const rest = lines.slice(count).map(({ text, done }) => (done ? `[x] ${text}` : text));
      if (count > 0) change({ name: rest.join('\n'), ignored: [] });
      return setError(errorText(refusal));
    }
    setDraft(undefined);
    // Closed first, so that the toast belongs to the page and is read out from there.
    flushSync(onClose);
    showToast(
      count === 1
        ? t`Added “${name}”`
        : t`${plural(count, { one: 'Added # action', other: 'Added # actions' })}`,
      { action: { label: t`Undo`, run: () => takeBack(ids) } },
    );
  }
  function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }

  const isRead = lines.length > 1 || readings.some((one) => one.date ?? one.time ?? one.repeat);
  const needsDate = readings.length === 0 || readings.some((one) => !one.date && !one.repeat);
  const days = [...new Set([0, 1, offered, due])].filter((one) => typeof one === 'number');
  return (
    <Dialog title={t`Quick add`} onClose={close}>
      <Form onSubmit={submit}>
        <TextArea
          data-autofocus
          label={label}
          hideLabel
          rows={1}
          placeholder={t`Call the clinic tomorrow at 5`}
          enterKeyHint="done"
          value={draft.name}
          error={error}
          onKeyDown={submitOnEnter}
          onChange={({ target }) => change({ name: target.value })}
        />
        {isRead && (
          <ul aria-label={t`What will be added`} className={styles.lines}>
            {readings.map((reading, at) => (
              <Chips
                key={at}
                {...{ reading, today }}
                onRemove={(kind) => change({ ignored: [...draft.ignored, [at, kind]] })}
              />
            ))}
          </ul>
        )}
        {!draft.name && (
          <Hint>
            <Trans>A day, a time or “every Friday” is understood. Each line is an action.</Trans>
          </Hint>
        )}
        {needsDate && (
          <Choice<number | 'never'>
            label={t`When is it due?`}
            value={due}
            options={[
              ...days.map((value) => ({ value, label: dayName(addDays(today, value), today) })),
              { value: 'never', label: t`No date` },
            ]}
            onChange={(due) => change({ due })}
          />
        )}
        {choices.length > 0 && (
          <Select
            label={t`Goal`}
            value={goalId ?? ''}
            onChange={({ target }) => change({ goalId: target.value })}
          >
            <option value="">{t`Inbox, to file later`}</option>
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
        <Button type="submit" variant="primary">
          {lines.length > 1 ? (
            <Plural value={lines.length} one="Add # action" other="Add # actions" />
          ) : (
            <Trans>Add action</Trans>
          )}
        </Button>
        {readings.some(({ time }) => time) && <ReminderOffer />}
      </Form>
    </Dialog>
  );
}
