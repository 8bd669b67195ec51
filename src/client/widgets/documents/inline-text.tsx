import { useLingui } from '@lingui/react/macro';
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { TextArea } from '#client/ui/text-field.tsx';
import { useDocumentScope } from './document-scope.tsx';
import styles from './inline-text.module.css';
import { type FieldProps, useFieldEdit } from './use-field-edit.ts';

function EditableText(props: FieldProps<string>): ReactElement {
  const { t } = useLingui();
  const edit = useFieldEdit(props);
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  function onKeyDown(event: KeyboardEvent): void {
    if (!['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape') edit.cancel();
    if (!edit.finish()) return;
    flushSync(() => setOpen(false));
    button.current?.focus();
  }

  if (!open && !edit.hasDraft) {
    return (
      <button
        ref={button}
        type="button"
        className={styles.text}
        title={t`Rename`}
        onClick={() => setOpen(true)}
      >
        <bdi>{edit.text}</bdi>
      </button>
    );
  }
  return (
    <TextArea
      label={props.label}
      hideLabel
      rows={1}
      autoFocus={open}
      enterKeyHint="done"
      className={styles.field}
      value={edit.text}
      error={edit.error}
      onFocus={({ target }) => {
        if (open) target.setSelectionRange(target.value.length, target.value.length);
        setOpen(true);
      }}
      onChange={({ target }) => edit.change(target.value.replace(/[\r\n]+/g, ' '))}
      onKeyDown={onKeyDown}
      onBlur={() => edit.finish() && setOpen(false)}
    />
  );
}

/** One line of a document that reads as text, and for an editor becomes a field when tapped. */
export function InlineText(props: FieldProps<string>): ReactElement {
  if (useDocumentScope().canEdit) return <EditableText {...props} />;
  return (
    <span className={styles.text}>
      <bdi>{props.value}</bdi>
    </span>
  );
}
