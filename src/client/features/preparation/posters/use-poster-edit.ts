import { useLingui } from '@lingui/react/macro';
import { errorText } from '#client/data/error-text.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { showToast } from '#client/ui/toast.tsx';
import type { FieldSchema } from '#client/widgets/documents/check-text.ts';
import { type FieldEdit, useFieldEdit } from '#client/widgets/documents/use-field-edit.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import type { Holder } from '#domain/documents/envelope.ts';
import { editPoster } from '#domain/preparation/posters/commands.ts';
import { type Poster, posterFields } from '#domain/preparation/posters/poster.ts';

type Field = 'name' | 'goals' | 'nameColor' | 'nameSize' | 'contentColor' | 'contentSize';
type Save = (changes: Partial<Poster>, was?: Holder) => void;

export interface PosterEdit {
  /** As it stands in the controls, saved yet or not. */
  live: Poster;
  fields: Record<Field, FieldEdit>;
  change(changes: Partial<Poster>): void;
}

function useField(doc: ShownAs<Poster>, save: Save, field: Field, label: string): FieldEdit {
  const schema: FieldSchema<Poster[Field]> = posterFields[field];
  return useFieldEdit({
    holderId: doc.id,
    value: doc.data[field],
    ...{ field, label, schema },
    onSave: (value, was) => save({ [field]: value }, was),
  });
}

export function usePosterEdit(doc: ShownAs<Poster>): PosterEdit {
  const { t } = useLingui();
  const { submit } = useCommands();
  const save: Save = (changes, was) => submit(editPoster, { posterId: doc.id, ...changes, was });
  const fields = {
    name: useField(doc, save, 'name', t`Title`),
    goals: useField(doc, save, 'goals', t`Goals`),
    nameColor: useField(doc, save, 'nameColor', t`Title colour`),
    nameSize: useField(doc, save, 'nameSize', t`Title size`),
    contentColor: useField(doc, save, 'contentColor', t`Goals colour`),
    contentSize: useField(doc, save, 'contentSize', t`Goals size`),
  };
  const live = {
    ...doc.data,
    name: fields.name.text,
    goals: fields.goals.text || null,
    nameColor: fields.nameColor.text,
    nameSize: Number(fields.nameSize.text),
    contentColor: fields.contentColor.text,
    contentSize: Number(fields.contentSize.text),
  };
  function change(changes: Partial<Poster>): void {
    for (const field of Object.values(fields)) field.finish();
    const refusal = attempt(() => save(changes, { coverUrl: doc.data.coverUrl }));
    if (refusal instanceof AppError) showToast(errorText(refusal), { tone: 'error' });
  }
  return { live, fields, change };
}
