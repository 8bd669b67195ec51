import {
  type ChangeEvent,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
  useId,
} from 'react';
import { blankIfInvisible } from '#domain/text/characters.ts';
import { classNames } from './class-names.ts';
import styles from './text-field.module.css';
import { useGrowth } from './use-growth.ts';

export interface Labelled {
  label: string;
  hideLabel?: boolean;
  error?: string;
  className?: string;
}

interface ControlProps {
  id: string;
  className: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

export function FieldError({ id, children }: { id?: string; children: string }): ReactElement {
  return (
    <p id={id} role="alert" className={styles.error}>
      {children}
    </p>
  );
}

/** A label and an error around any control. */
export function Field({
  label,
  hideLabel,
  error,
  className,
  children,
}: Labelled & { children: (control: ControlProps) => ReactNode }): ReactElement {
  const id = useId();
  const errorId = error && `${id}-error`;
  return (
    <div className={classNames(styles.field, className)}>
      <label
        id={`${id}-label`}
        htmlFor={id}
        className={hideLabel ? 'visually-hidden' : styles.label}
      >
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-invalid': Boolean(error),
        'aria-describedby': errorId,
      })}
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </div>
  );
}

/** An empty field follows the page, so that its placeholder and caret start on the right side. */
function directionFor(value: unknown): 'auto' | undefined {
  return value ? 'auto' : undefined;
}

/** A field in which nothing shows is empty, whatever marks a paste has left in it. */
function dropInvisible({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void {
  const seen = blankIfInvisible(target.value);
  if (seen !== target.value) target.value = seen;
}

// Neither takes maxLength, which would cut pasted text without a word. Show an error instead.

export function TextField({
  label,
  hideLabel,
  error,
  className,
  ...input
}: Labelled & Omit<ComponentProps<'input'>, 'maxLength'>): ReactElement {
  return (
    <Field {...{ label, hideLabel, error, className }}>
      {(control) => (
        <input
          dir={directionFor(input.value)}
          onChangeCapture={dropInvisible}
          {...control}
          {...input}
        />
      )}
    </Field>
  );
}

function GrowingArea(props: ComponentProps<'textarea'> & { id: string }): ReactElement {
  useGrowth(props.id, props.value);
  return (
    <textarea dir={directionFor(props.value)} rows={3} onChangeCapture={dropInvisible} {...props} />
  );
}

export function TextArea({
  label,
  hideLabel,
  error,
  className,
  ...input
}: Labelled & Omit<ComponentProps<'textarea'>, 'maxLength'>): ReactElement {
  return (
    <Field {...{ label, hideLabel, error, className }}>
      {(control) => <GrowingArea {...control} {...input} />}
    </Field>
  );
}
