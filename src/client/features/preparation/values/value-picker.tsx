import { Trans, useLingui } from '@lingui/react/macro';
import { Plus, RefreshCw, X } from 'lucide-react';
import { type ReactElement, type RefObject, useState } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { fold } from '#domain/folding.ts';
import { valueName, VALUES } from '#domain/preparation/values/matrix.ts';
import { suggestValues } from '#domain/preparation/values/suggestions.ts';
import styles from './values.module.css';

const SHOWN = 12;

interface ValuePickerProps {
  ref: RefObject<HTMLInputElement | null>;
  values: string[];
  typed: string;
  onChange: (changes: { values?: string[]; typed?: string }) => void;
  /** Enter was pressed with all ten chosen. */
  onFull: () => void;
}

export function ValuePicker({
  ref,
  values,
  typed,
  onChange,
  onFull,
}: ValuePickerProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const [page, setPage] = useState(0);
  const [error, setError] = useState<string>();
  const count = values.length;
  const isFull = count >= VALUES;
  const matches = isFull ? [] : suggestValues(typed, values, locale);
  const first = (page % Math.ceil(matches.length / SHOWN)) * SHOWN;

  function add(text: string): void {
    if (!text.trim()) return;
    const name = attempt(() => checkText(valueName, text, t`Value`));
    if (name instanceof AppError) return setError(errorText(name));
    if (values.some((other) => fold(other) === fold(name))) {
      return setError(t`“${name}” is already in the list.`);
    }
    setError(undefined);
    onChange({ values: [...values, name], typed: '' });
  }

  return (
    <>
      <Form onSubmit={() => add(typed)}>
        <div className={styles.entry}>
          <TextField
            ref={ref}
            label={t`Values (${count} of 10)`}
            placeholder={isFull ? undefined : t`Type a value, or pick one below`}
            autoComplete="off"
            enterKeyHint="enter"
            value={typed}
            error={error}
            onChange={({ target }) => {
              setError(undefined);
              setPage(0);
              onChange({ typed: target.value });
            }}
            onKeyDown={(event) => {
              if (!isFull || event.key !== 'Enter') return;
              event.preventDefault();
              onFull();
            }}
          />
          <IconButton
            type="submit"
            variant="primary"
            icon={Plus}
            label={t`Add the value`}
            disabled={isFull}
          />
        </div>
      </Form>
      {count > 0 && (
        <ul aria-label={t`Your values`} className={styles.chips}>
          {values.map((name, at) => (
            <li key={at}>
              <button
                type="button"
                className={styles.chosen}
                aria-label={t`Remove ${name}`}
                onClick={() => onChange({ values: values.toSpliced(at, 1) })}
              >
                <bdi>{name}</bdi> <X />
              </button>
            </li>
          ))}
        </ul>
      )}
      {matches.length > 0 && (
        <div role="group" aria-label={t`Suggestions`} className={styles.chips}>
          {/* Keyed by place, so that the focus stays when one is taken. */}
          {matches.slice(first, first + SHOWN).map((word, at) => (
            <button key={at} type="button" className={styles.suggested} onClick={() => add(word)}>
              {word}
            </button>
          ))}
          {matches.length > SHOWN && (
            <Button variant="quiet" icon={RefreshCw} onClick={() => setPage(page + 1)}>
              <Trans>More ideas</Trans>
            </Button>
          )}
        </div>
      )}
    </>
  );
}
