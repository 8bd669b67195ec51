import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { todayNow, useToday } from '#client/data/use-now.ts';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { AppError, attempt } from '#domain/app-error.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { amountLabel, usualAmounts } from '#domain/plans/log/amounts.ts';
import { addEntry, deleteEntry } from '#domain/plans/log/commands.ts';
import { type Action, entryFields } from '#domain/plans/plan.ts';
import styles from './amount-form.module.css';

/** Only a form refuses this, since the server does not know her date. */
export function checkNotFuture(date: CalendarDate): CalendarDate {
  if (date > todayNow())
    throw new AppError(400, 'futureDate', msg`The date cannot be in the future.`);
  return date;
}

interface AmountFormProps {
  planId: string;
  action: Action;
  /** The day to offer, if not today. */
  date?: CalendarDate;
  onAdded?: () => void;
}

const typed = v.string();

export function AmountForm({
  planId,
  action,
  date: offered,
  onAdded,
}: AmountFormProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const today = useToday();
  const { submit, run } = useCommands(planId);
  const { id: actionId, name, unit } = action;
  const [text = '', setText] = useDraft(`${actionId}.new-amount`, typed);
  const [chosen, setChosen] = useState<string>();
  const [errors, setErrors] = useState<{ amount?: string; date?: string }>({});
  const labels = { amount: t(amountLabel), date: t`Date` };

  function add(given: string): boolean {
    const date = attempt(() =>
      checkNotFuture(checkText(entryFields.date, chosen ?? offered ?? todayNow(), labels.date)),
    );
    if (date instanceof AppError) {
      setErrors({ date: errorText(date) });
      return false;
    }
    const id = newId();
    const added = attempt(() => {
      const amount = checkText(entryFields.amount, given, labels.amount);
      submit(addEntry, { actionId, id, date, amount });
      return amount;
    });
    setErrors(added instanceof AppError ? { amount: errorText(added) } : {});
    if (added instanceof AppError) return false;
    // Closed first, so that the toast belongs to the page.
    flushSync(() => onAdded?.());
    const amount = [formatNumber(added, locale), unit].filter(Boolean).join(' ');
    const undo = { label: t`Undo`, run: () => run(deleteEntry, { entryId: id }) };
    showToast(t`Added ${amount} to “${name}”`, { action: undo });
    return true;
  }

  return (
    <Form onSubmit={() => add(text) && setText(undefined)}>
      <div className={styles.usual}>
        {usualAmounts(action).map((amount) => (
          <Button key={amount} dir="ltr" onClick={() => add(String(amount))}>
            +{formatNumber(amount, locale)}
          </Button>
        ))}
      </div>
      <div className={styles.fields}>
        <TextField
          label={labels.amount}
          inputMode="decimal"
          autoComplete="off"
          value={text}
          error={errors.amount}
          onChange={({ target: { value } }) =>
            setText(value || undefined, { label: name, text: value })
          }
        />
        <TextField
          label={labels.date}
          type="date"
          dir="ltr"
          max={today}
          value={chosen ?? offered ?? today}
          error={errors.date}
          onChange={({ target }) => setChosen(target.value)}
        />
      </div>
      <Button type="submit" variant="primary">
        <Trans>Add the amount</Trans>
      </Button>
    </Form>
  );
}

export function AddAmountButton({ onAdded, ...props }: AmountFormProps): ReactElement {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  const { name } = props.action;
  function added(): void {
    setOpen(false);
    onAdded?.();
  }
  return (
    <>
      <IconButton
        icon={Plus}
        label={t`Add an amount to ${name}`}
        className={styles.opener}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <AmountForm {...props} onAdded={added} />
        </Dialog>
      )}
    </>
  );
}
