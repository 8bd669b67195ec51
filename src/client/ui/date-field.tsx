import { Trans } from '@lingui/react/macro';
import { X } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import styles from './date-field.module.css';
import { Field, type Labelled } from './text-field.tsx';

type DateFieldProps = Labelled &
  ComponentProps<'input'> & { type?: 'date' | 'time'; onClear: () => void };

/** A date or a time that may be empty. It has a button for that, since the Reset of iOS's picker puts it back. */
export function DateField({
  label,
  hideLabel,
  error,
  className,
  onClear,
  type = 'date',
  ...input
}: DateFieldProps): ReactElement {
  return (
    <Field {...{ label, hideLabel, error, className }}>
      {(control) => (
        <div className={styles.date}>
          <input {...control} {...input} type={type} dir="ltr" />
          {input.value && (
            <button
              type="button"
              className={styles.clear}
              // A keyboard clears the date with Backspace, and Tab goes on to the next field.
              tabIndex={-1}
              aria-describedby={`${control.id}-label`}
              // The field keeps the focus, or an editor that closes on blur would go before the click.
              onMouseDown={(event) => event.preventDefault()}
              onClick={onClear}
            >
              <X />
              <span className="visually-hidden">
                {type === 'date' ? <Trans>Clear the date</Trans> : <Trans>Clear the time</Trans>}
              </span>
            </button>
          )}
        </div>
      )}
    </Field>
  );
}
