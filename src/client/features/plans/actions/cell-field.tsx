import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { DateField } from '#client/ui/date-field.tsx';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import type { DocumentFieldProps } from '#client/widgets/documents/document-field.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { useFieldEdit } from '#client/widgets/documents/use-field-edit.ts';
import styles from './cell-field.module.css';

type Value = string | number | null;

function CellEditor<T extends Value>({
  type = 'text',
  min,
  list,
  onClose,
  ...field
}: DocumentFieldProps<T> & { onClose: (refocus: boolean) => void }): ReactElement {
  const date = useRef<HTMLInputElement>(null);
  const edit = useFieldEdit(field, date);
  function onKeyDown(event: KeyboardEvent): void {
    const isNewLine = type === 'long' && event.shiftKey;
    const saves = event.key === 'Enter' && !isNewLine;
    if (!saves && event.key !== 'Escape') return;
    event.preventDefault();
    if (!saves) edit.cancel();
    if (edit.finish()) onClose(true);
  }
  const shared = {
    label: field.label,
    hideLabel: true,
    autoFocus: true,
    className: styles.editor,
    value: edit.text,
    error: edit.error,
    onChange: ({ target }: { target: { value: string } }) => edit.change(target.value),
    onBlur: () => edit.finish() && onClose(false),
    onKeyDown,
  };
  if (type === 'long') {
    const end = edit.text.length;
    return <TextArea {...shared} onFocus={({ target }) => target.setSelectionRange(end, end)} />;
  }
  if (type === 'date') {
    const clear = (): void => void (edit.clear() && onClose(true));
    return <DateField {...shared} ref={date} min={min} onClear={clear} />;
  }
  return (
    <TextField
      {...shared}
      list={list}
      inputMode={type === 'number' ? 'decimal' : undefined}
      onFocus={({ target }) => target.select()}
    />
  );
}

/** A value in a table. For an editor it is a button, named by its column and its text. */
export function CellButton({
  label,
  text,
  children = <bdi>{text}</bdi>,
  ...button
}: ComponentProps<'button'> & { label: string; text: string }): ReactElement {
  if (!useDocumentScope().canEdit) {
    return (
      <span className={styles.value} title={text}>
        {children}
      </span>
    );
  }
  return (
    <button
      type="button"
      className={styles.value}
      aria-label={text ? `${label}: ${text}` : label}
      title={text || label}
      {...button}
    >
      {children}
    </button>
  );
}

/**
 * A field in a table, drawn as `children` until it is clicked or typed on. Its editor exists only
 * while open, and floats over the neighbouring cells.
 */
export function CellField<T extends Value>({
  text,
  children,
  ...field
}: DocumentFieldProps<T> & { text: string; children?: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  function close(refocus: boolean): void {
    if (!refocus) return setOpen(false);
    flushSync(() => setOpen(false));
    button.current?.focus();
  }
  // The editor takes focus within this event, so the key lands in it.
  function openOnTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (/^\S$/.test(key) && !(ctrlKey || metaKey || altKey)) flushSync(() => setOpen(true));
  }
  if (open) {
    return (
      <div className={styles.anchor} data-editing>
        <CellEditor {...field} onClose={close} />
      </div>
    );
  }
  return (
    <CellButton
      ref={button}
      label={field.label}
      text={text}
      onClick={() => setOpen(true)}
      onKeyDown={openOnTyping}
    >
      {children}
    </CellButton>
  );
}
