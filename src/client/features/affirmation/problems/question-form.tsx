import { useLingui } from '@lingui/react/macro';
import { ArrowRight } from 'lucide-react';
import type { ReactElement, SyntheticEvent } from 'react';
import { IconButton } from '#client/ui/button.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import styles from './problems.module.css';

interface QuestionFormProps {
  label: string;
  value: string;
  error: string | undefined;
  /** Whether the wizard waits for this answer. */
  current: boolean;
  onChange: (text: string) => void;
  onEnter: () => void;
}

/** A form for each question, since a phone's keyboard submits a form where it sends no Enter key. */
export function QuestionForm({
  label,
  value,
  error,
  current,
  onChange,
  onEnter,
}: QuestionFormProps): ReactElement {
  const { t } = useLingui();
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    onEnter();
  }
  return (
    <form className={styles.question} onSubmit={submit}>
      <TextField
        label={label}
        autoComplete="off"
        enterKeyHint="go"
        autoFocus={current}
        data-autofocus={current || undefined}
        value={value}
        error={error}
        onChange={({ target }) => onChange(target.value)}
      />
      {current && (
        <IconButton
          type="submit"
          variant="primary"
          icon={ArrowRight}
          label={t`Next`}
          disabled={!value.trim()}
        />
      )}
    </form>
  );
}
