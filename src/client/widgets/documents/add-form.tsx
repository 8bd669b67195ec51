import { Plus } from 'lucide-react';
import { type ReactElement, type SyntheticEvent, useRef, useState } from 'react';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { IconButton } from '#client/ui/button.tsx';
import { classNames } from '#client/ui/class-names.ts';
import { TextField } from '#client/ui/text-field.tsx';
import { requiredText } from '#domain/fields.ts';
import { attempt, Problem } from '#domain/problem.ts';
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
  /** Throw a Problem to refuse the text, which then stays in the field. */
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
  onAdd,
}: AddFormProps): ReactElement {
  const [text = '', setText] = useDraft(name, draftText);
  const [error, setError] = useState<string>();
  const input = useRef<HTMLInputElement>(null);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const refusal = attempt(() => onAdd(checkText(schema, text, label)));
    setError(refusal instanceof Problem ? errorText(refusal) : undefined);
    if (!(refusal instanceof Problem)) setText(undefined);
    input.current?.focus();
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
        onChange={({ target }) => {
          setError(undefined);
          setText(target.value || undefined, { label, text: target.value });
        }}
      />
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
