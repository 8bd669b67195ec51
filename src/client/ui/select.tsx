import type { ComponentProps, ReactElement } from 'react';
import { Field } from './text-field.tsx';

interface SelectProps extends ComponentProps<'select'> {
  label: string;
  hideLabel?: boolean;
  error?: string;
}

/** The system's own list of options, which is the best one on a phone. */
export function Select({
  label,
  hideLabel,
  error,
  className,
  ...select
}: SelectProps): ReactElement {
  return (
    <Field {...{ label, hideLabel, error, className }}>
      {(control) => <select {...control} {...select} />}
    </Field>
  );
}
