import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { todayNow, useToday } from '#client/data/use-now.ts';
import { DateField } from '#client/ui/date-field.tsx';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import { checkText, type FieldSchema } from '#client/widgets/documents/check-text.ts';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { checkDates } from '#domain/plans/action-dates.ts';
import { addAction } from '#domain/plans/commands.ts';
import { actionFields } from '#domain/plans/plan.ts';
import { repeatCell, repeatIn } from '#domain/plans/spreadsheets/schedule-cells.ts';
import styles from '#client/widgets/plans/details/details.module.css';
import { ReminderOffer } from '#client/widgets/plans/details/reminder-offer.tsx';
import { type Detail, useDetailLooks } from '#client/widgets/plans/details/use-action-fields.ts';
import { confirmEdit } from '#client/widgets/plans/notices.ts';
import { RepeatButton } from '#client/widgets/plans/schedules/repeat-button.tsx';
import { RepeatDialog } from '#client/widgets/plans/schedules/repeat-dialog.tsx';
import { AddPartForm } from './add-part-form.tsx';
import { useDraftForm } from './use-draft-form.ts';

export function AddActionForm({
  goalId,
  parent,
}: {
  goalId: string;
  parent: ReactNode;
}): ReactElement {
  const { t } = useLingui();
  const { documentId } = useDocumentScope();
  const { submit } = useCommands(documentId);
  const form = useDraftForm(`${documentId}.add-action`, t`New action`);
  const looks = useDetailLooks();
  const today = useToday();
  const [choosing, setChoosing] = useState(false);
  const stored = <T,>(
    field: string,
    schema: FieldSchema<T>,
    read = (text: string): unknown => text,
  ): T | null => {
    const result = v.safeParse(schema, read(form.bind(field).value));
    return result.success ? result.output : null;
  };
  const schedule = {
    startDate: stored('startDate', actionFields.startDate),
    endDate: stored('endDate', actionFields.endDate),
    repeat: stored('repeat', actionFields.repeat, repeatIn),
    repeatFrom: today,
  };

  function read<T>(field: Detail, schema: FieldSchema<T>): T {
    return form.check(field, (text) => checkText(schema, text, looks[field].label));
  }
  function add(name: string): void {
    const startDate = read('startDate', actionFields.startDate);
    const endDate = read('endDate', actionFields.endDate);
    if (startDate)
      form.check('startDate', () => checkDates({ startDate, endDate: null }, startDate, today));
    if (endDate) form.check('endDate', () => checkDates({ startDate, endDate }, endDate, today));
    const executor = read('executor', actionFields.executor);
    const quantity = read('quantity', actionFields.quantity);
    const note = read('note', actionFields.note);
    const unit = read('unit', actionFields.unit);
    const remindAt = read('remindAt', actionFields.remindAt);
    const { repeat } = schedule;
    const rest = {
      ...(unit && { unit }),
      ...(remindAt && { remindAt }),
      ...(repeat && { repeat, repeatFrom: todayNow() }),
    };
    submit(addAction, {
      goalId,
      id: newId(),
      name,
      startDate,
      endDate,
      executor,
      quantity,
      note,
      ...rest,
    });
    confirmEdit(t`Added “${name}”`);
  }

  return (
    <>
      <AddPartForm
        form={form}
        nameLabel={t`Action name`}
        action={t`Add action`}
        parent={parent}
        onAdd={add}
      >
        <RepeatButton of={schedule} onClick={() => setChoosing(true)} />
        <div className={styles.details}>
          {(['startDate', 'endDate'] as const).map((field) => (
            <DateField
              key={field}
              {...looks[field]}
              type="date"
              {...form.bind(field)}
              onClear={() => form.set(field, '')}
            />
          ))}
          <TextField label={looks.quantity.label} inputMode="decimal" {...form.bind('quantity')} />
          <TextField label={looks.unit.label} autoComplete="off" {...form.bind('unit')} />
          <TextField {...looks.executor} {...form.bind('executor')} />
          <DateField
            type="time"
            label={looks.remindAt.label}
            {...form.bind('remindAt')}
            onClear={() => form.set('remindAt', '')}
          />
          <TextArea label={looks.note.label} {...form.bind('note')} />
        </div>
        {form.bind('remindAt').value && <ReminderOffer />}
      </AddPartForm>
      {choosing && (
        <RepeatDialog
          of={schedule}
          holderId={`${documentId}.add-action`}
          onSave={(repeat) => form.set('repeat', repeatCell(repeat) ?? '')}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
