import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { isGoodPassword, passwordRequirements } from '#domain/accounts/password.ts';
import { PasswordField } from './password-field.tsx';

interface NewPassword {
  password: string;
  /** It keeps the rule, and was typed the same twice. */
  isReady: boolean;
  fields: ReactElement;
  clear(): void;
}

/** The two fields that set a password. Faults show once the form was `tried`, or both are typed in. */
export function useNewPassword(label: string, tried: boolean): NewPassword {
  const { t, i18n } = useLingui();
  const [password, setPassword] = useState('');
  const [repeat, setRepeat] = useState('');
  const isGood = isGoodPassword(password);
  const fault = password ? i18n._(passwordRequirements) : t`A password is required`;
  const differs = tried ? repeat !== password : !password.startsWith(repeat);
  const fields = (
    <>
      <PasswordField
        kind="new"
        label={label}
        value={password}
        onChange={setPassword}
        error={!isGood && (tried || repeat) ? fault : undefined}
      />
      <PasswordField
        kind="repeat"
        label={t`Confirm password`}
        value={repeat}
        onChange={setRepeat}
        error={differs ? t`Passwords do not match` : undefined}
      />
    </>
  );
  function clear(): void {
    setPassword('');
    setRepeat('');
  }
  return { password, isReady: isGood && repeat === password, fields, clear };
}
