import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { TextField } from '#client/ui/text-field.tsx';
import { isEmailAddress } from '#domain/accounts/profile.ts';
import { bareEmail } from '#domain/fields.ts';

export function emailFault(text: string): string | undefined {
  const address = bareEmail(text);
  if (!address) return i18n._(msg`An e-mail address is required`);
  return isEmailAddress(address) ? undefined : i18n._(msg`This is not an e-mail address`);
}

interface EmailFieldProps {
  value: string;
  onChange: (value: string) => void;
  /** Shows its fault, once the form was tried. */
  checked?: boolean;
}

export function EmailField({ value, onChange, checked }: EmailFieldProps): ReactElement {
  const { t } = useLingui();
  return (
    <TextField
      label={t`E-mail`}
      type="email"
      name="email"
      autoComplete="username"
      dir="ltr"
      required
      value={value}
      error={checked ? emailFault(value) : undefined}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
