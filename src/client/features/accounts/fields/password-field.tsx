import { useLingui } from '@lingui/react/macro';
import { Check, Circle, Eye, EyeOff } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { IconButton } from '#client/ui/button.tsx';
import { Field } from '#client/ui/text-field.tsx';
import { passwordChecks } from '#domain/accounts/password.ts';
import styles from './password-field.module.css';

interface PasswordFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  error?: string;
  /** `new` shows the rule, and which parts of it are met. */
  kind: 'current' | 'new' | 'repeat';
}

export function PasswordField({
  label,
  value,
  onChange,
  error,
  kind,
}: PasswordFieldProps): ReactElement {
  const { t, i18n } = useLingui();
  const [shown, setShown] = useState(false);
  const hintsId = useId();
  return (
    <Field label={label} error={error}>
      {(control) => (
        <>
          <div className={styles.box} dir="ltr">
            <input
              {...control}
              aria-describedby={
                control['aria-describedby'] ?? (kind === 'new' ? hintsId : undefined)
              }
              type={shown ? 'text' : 'password'}
              autoComplete={kind === 'current' ? 'current-password' : 'new-password'}
              autoCapitalize="none"
              spellCheck={false}
              required
              value={value}
              onChange={({ target }) => onChange(target.value)}
            />
            <IconButton
              icon={shown ? EyeOff : Eye}
              label={t`Show what is typed`}
              aria-pressed={shown}
              onClick={() => setShown(!shown)}
            />
          </div>
          {kind === 'new' && (
            <ul id={hintsId} className={styles.hints}>
              {passwordChecks.map(({ label, pattern }) => {
                const met = pattern.test(value);
                return (
                  <li key={label.id} data-met={met}>
                    {met ? <Check role="img" aria-label={t`Met`} /> : <Circle />}
                    {i18n._(label)}
                  </li>
                );
              })}
            </ul>
          )}
        </>
      )}
    </Field>
  );
}
