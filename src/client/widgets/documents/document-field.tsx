import type { ReactElement } from 'react';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import { type FieldProps, useFieldEdit } from './use-field-edit.ts';

export interface DocumentFieldProps<T> extends FieldProps<T> {
  type?: 'text' | 'number' | 'date' | 'long';
  min?: string;
  /** The id of a `datalist` of suggestions. */
  list?: string;
  className?: string;
}

/** A labelled field of a document, which saves itself. */
export function DocumentField<T extends string | number | null>({
  type = 'text',
  min,
  list,
  className,
  ...props
}: DocumentFieldProps<T>): ReactElement {
  const edit = useFieldEdit(props);
  const shared = {
    label: props.label,
    className,
    value: edit.text,
    error: edit.error,
    onChange: ({ target }: { target: { value: string } }) => edit.change(target.value),
    onBlur: edit.finish,
  };
  if (type === 'long') return <TextArea {...shared} />;
  return (
    <TextField
      {...shared}
      // Not type="number", which refuses Arabic-Indic digits.
      type={type === 'date' ? 'date' : 'text'}
      inputMode={type === 'number' ? 'decimal' : undefined}
      min={min}
      list={list}
      {...(type === 'date' && { dir: 'ltr' })}
      onKeyDown={({ key, nativeEvent }) =>
        key === 'Enter' && !nativeEvent.isComposing && edit.finish()
      }
    />
  );
}
