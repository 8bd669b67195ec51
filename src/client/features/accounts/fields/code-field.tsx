import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { TextField } from '#client/ui/text-field.tsx';

export function CodeField({
  value,
  onChange,
}: {
  value: string;
  onChange: (value: string) => void;
}): ReactElement {
  const { t } = useLingui();
  return (
    <TextField
      label={t`The six-digit code`}
      inputMode="numeric"
      autoComplete="one-time-code"
      dir="ltr"
      required
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
