import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useToday } from '#client/data/use-now.ts';
import { DateField } from '#client/ui/date-field.tsx';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import { checkText, type FieldSchema } from '#client/widgets/documents/check-text.ts';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { checkDates } from '#domain/plans/action-dates.ts';
import { addAction } from '#domain/plans/commands.ts';
import { actionFields } from '#domain/plans/plan.ts';
import styles from '../actions/details.module.css';
import { type Detail, useDetailLooks } from '../actions/use-action-fields.ts';
import { confirmEdit } from '../notices.ts';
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
    submit(addAction, { goalId, id: newId(), name, startDate, endDate, executor, quantity, note });
    confirmEdit(t`Added “${name}”`);
  }

  return (
    <AddPartForm
      form={form}
      nameLabel={t`Action name`}
      action={t`Add action`}
      parent={parent}
      onAdd={add}
    >
      <div className={styles.details}>
        {(['startDate', 'endDate'] as const).map((field) => (
          <DateField
            key={field}
            {...looks[field]}
            {...form.bind(field)}
            onClear={() => form.set(field, '')}
          />
        ))}
        <TextField {...looks.executor} {...form.bind('executor')} />
        <TextField label={looks.quantity.label} inputMode="decimal" {...form.bind('quantity')} />
        <TextArea label={looks.note.label} {...form.bind('note')} />
      </div>
    </AddPartForm>
  );
}
