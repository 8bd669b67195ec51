import { useLingui } from '@lingui/react/macro';
import { useCommands } from '#client/data/use-commands.ts';
import { useToday } from '#client/data/use-now.ts';
import type { DocumentFieldProps } from '#client/widgets/documents/document-field.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { checkDates } from '#domain/plans/action-dates.ts';
import { editAction } from '#domain/plans/commands.ts';
import { type Action, actionFields } from '#domain/plans/plan.ts';
import { confirmEdit } from '../notices.ts';
import { EXECUTORS_LIST } from './executor-suggestions.tsx';

/** The fields of an action that are typed, besides its name. */
export const details = [
  'startDate',
  'endDate',
  'quantity',
  'unit',
  'executor',
  'remindAt',
  'note',
] as const;
export type Detail = (typeof details)[number];

type Look = Pick<DocumentFieldProps<null>, 'label' | 'type' | 'min' | 'list'>;

export function useDetailLooks(): Record<Detail, Look> {
  const { t } = useLingui();
  const min = useToday();
  return {
    startDate: { label: t`Start date`, type: 'date', min },
    endDate: { label: t`End date`, type: 'date', min },
    executor: { label: t`Executor`, list: EXECUTORS_LIST },
    quantity: { label: t`Quantity`, type: 'number' },
    unit: { label: t`Unit` },
    remindAt: { label: t`Reminder`, type: 'time' },
    note: { label: t`Note`, type: 'long' },
  };
}

/** An action's id and details, without what a tick changes. */
export type ActionDetails = Pick<Action, 'id' | Detail>;

/** The dates that she has replaced since the app opened. One can be put back although it has passed. */
const formerDates = new Set<string>();

/** What each detail of an action needs to edit itself, in the table or the dialog. */
export function useActionFields(
  action: ActionDetails,
): (field: Detail) => DocumentFieldProps<string | number | null> {
  const { t } = useLingui();
  const { submit } = useCommands(useDocumentScope().documentId);
  const today = useToday();
  const looks = useDetailLooks();
  return (field) => ({
    ...looks[field],
    holderId: action.id,
    field,
    value: action[field] ?? null,
    schema: actionFields[field],
    dependsOn: [action.startDate, action.endDate].join(),
    onSave(value, was) {
      const isDate = looks[field].type === 'date';
      const keyOf = (date: unknown): string => `${action.id}.${field}.${String(date)}`;
      if (isDate && typeof value === 'string') {
        const earliest = formerDates.has(keyOf(value)) ? value : today;
        checkDates({ ...action, [field]: value }, value, earliest);
      }
      submit(editAction, { actionId: action.id, [field]: value, was });
      if (isDate) formerDates.add(keyOf(was[field]));
      confirmEdit(t`Action updated`);
    },
  });
}
