import { useLingui } from '@lingui/react/macro';
import { ArrowUp, Square } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { IconButton } from '#client/ui/button.tsx';
import { TextArea } from '#client/ui/text-field.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { questionText } from '#domain/assistant/protocol.ts';
import styles from './assistant.module.css';

interface ComposerProps {
  text: string;
  busy: boolean;
  onChange: (text: string) => void;
  onSend: (question: string) => void;
  onStop: () => void;
}

export function Composer({ text, busy, onChange, onSend, onStop }: ComposerProps): ReactElement {
  const { t } = useLingui();
  const label = t`Your question`;
  const [error, setError] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  // A disabled field loses the focus.
  useEffect(() => {
    if (!busy) field.current?.focus();
  }, [busy]);

  function send(): void {
    if (!text.trim()) return;
    const refusal = attempt(() => onSend(checkText(questionText, text, label)));
    if (refusal instanceof AppError) setError(errorText(refusal));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    send();
  }

  return (
    <div className={styles.composer}>
      <TextArea
        ref={field}
        label={label}
        placeholder={label}
        hideLabel
        rows={1}
        enterKeyHint="send"
        value={busy ? '' : text}
        error={error}
        disabled={busy}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          setError(undefined);
          onChange(target.value);
        }}
      />
      {busy ? (
        <IconButton variant="secondary" icon={Square} label={t`Stop`} onClick={onStop} />
      ) : (
        <IconButton
          variant="primary"
          icon={ArrowUp}
          label={t`Send`}
          disabled={!text.trim()}
          onClick={send}
        />
      )}
    </div>
  );
}
