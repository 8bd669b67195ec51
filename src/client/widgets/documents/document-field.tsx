import { type KeyboardEvent, type ReactElement, useRef } from 'react';
import { DateField } from '#client/ui/date-field.tsx';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import { type FieldProps, useFieldEdit } from './use-field-edit.ts';
import { useRemovalNotice } from './use-removal-notice.ts';

export interface DocumentFieldProps<T> extends FieldProps<T> {
  type?: 'text' | 'number' | 'date' | 'time' | 'long';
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
  const date = useRef<HTMLInputElement>(null);
  useRemovalNotice(props.holderId);
  const edit = useFieldEdit(props, date);
  const shared = {
    label: props.label,
    className,
    value: edit.text,
    error: edit.error,
    onChange: ({ target }: { target: { value: string } }) => edit.change(target.value),
    onBlur: edit.finish,
  };
  if (type === 'long') return <TextArea {...shared} />;
  const onKeyDown = ({ key }: KeyboardEvent): void => void (key === 'Enter' && edit.finish());
  if (type === 'date' || type === 'time') {
    return (
      <DateField
        {...shared}
        type={type}
        ref={date}
        min={min}
        onKeyDown={onKeyDown}
        onClear={edit.clear}
      />
    );
  }
  return (
    <TextField
      {...shared}
      // Not type="number", which refuses Arabic-Indic digits.
      inputMode={type === 'number' ? 'decimal' : undefined}
      list={list}
      onKeyDown={onKeyDown}
    />
  );
}
