import { Plus } from 'lucide-react';
import {
  type ClipboardEvent,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { IconButton } from '#client/ui/button.tsx';
import { classNames } from '#client/ui/class-names.ts';
import { TextField } from '#client/ui/text-field.tsx';
import { attempt, AppError } from '#domain/app-error.ts';
import { requiredText } from '#domain/fields.ts';
import { type ListLine, listLines } from '#domain/text/list-lines.ts';
import styles from './add-form.module.css';
import { checkText, type FieldSchema } from './check-text.ts';

interface AddFormProps {
  /** Names the draft, so it must be unique to this form. */
  name: string;
  label: string;
  action: string;
  schema?: FieldSchema<string>;
  /** Drawn as one more line of a list, rather than as a form of its own. */
  quiet?: boolean;
  /** More controls, between the field and its button. */
  children?: ReactNode;
  /** Takes a list that is pasted into the empty field. */
  onPasteLines?: (lines: ListLine[]) => void;
  /** Throw an AppError to refuse the text, which then stays in the field. */
  onAdd: (text: string) => void;
}

const draftText = v.string();
const anyName = requiredText();

/** One field that adds a thing by its name. Enter adds it and stays, ready for the next. */
export function AddForm({
  name,
  label,
  action,
  schema = anyName,
  quiet,
  children,
  onPasteLines,
  onAdd,
}: AddFormProps): ReactElement {
  const [text = '', setText] = useDraft(name, draftText);
  const [error, setError] = useState<string>();
  const input = useRef<HTMLInputElement>(null);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    flushSync(() => {
      const refusal = attempt(() => onAdd(checkText(schema, text, label)));
      setError(refusal instanceof AppError ? errorText(refusal) : undefined);
      if (!(refusal instanceof AppError)) setText(undefined);
    });
    input.current?.focus();
    // What was added has pushed the field down.
    input.current?.scrollIntoView({ block: 'nearest' });
  }

  function change(next: string): void {
    setError(undefined);
    setText(next || undefined, { label, text: next });
  }

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text/plain');
    const lines = listLines(pasted);
    const bare = lines.map((line) => line.text).join(' ');
    if (text || bare === pasted) return;
    event.preventDefault();
    if (onPasteLines && (lines.length > 1 || lines[0]?.done)) onPasteLines(lines);
    else change(bare);
  }

  return (
    <form className={classNames(styles.form, quiet && styles.quiet)} onSubmit={submit}>
      <TextField
        ref={input}
        label={label}
        hideLabel
        placeholder={label}
        autoComplete="off"
        enterKeyHint="enter"
        className={styles.field}
        value={text}
        error={error}
        onPaste={paste}
        onChange={({ target }) => change(target.value)}
      />
      {children}
      <IconButton
        type="submit"
        icon={Plus}
        label={action}
        variant={quiet && !text ? 'quiet' : 'primary'}
        disabled={!text.trim()}
      />
    </form>
  );
}
