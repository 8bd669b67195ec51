import { useLingui } from '@lingui/react/macro';
import { Plus, X } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactElement, useRef } from 'react';
import { IconButton } from '#client/ui/button.tsx';
import { Field } from '#client/ui/text-field.tsx';
import { splitAddresses } from '#domain/sharing/addresses.ts';
import styles from './address-field.module.css';
import type { AddressList } from './use-address-list.ts';

/** Collects e-mail addresses: Enter adds one, and a pasted list adds them all. */
export function AddressField({
  list,
  disabled,
}: {
  list: AddressList;
  disabled: boolean;
}): ReactElement {
  const { t } = useLingui();
  const input = useRef<HTMLInputElement>(null);

  function onKeyDown(event: KeyboardEvent): void {
    // With nothing typed, Enter submits the form.
    if (event.key !== 'Enter' || !list.text.trim()) return;
    event.preventDefault();
    list.add();
  }

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text');
    if (splitAddresses(pasted).length < 2) return;
    event.preventDefault();
    list.add(`${list.text}\n${pasted}`);
  }

  const thenFocus = (work: () => void) => (): void => {
    work();
    input.current?.focus();
  };

  return (
    <div className={styles.addresses}>
      <Field label={t`E-mail addresses`} error={disabled ? undefined : list.error}>
        {(control) => (
          <div className={styles.entry}>
            <input
              {...control}
              ref={input}
              dir="ltr"
              inputMode="email"
              enterKeyHint="enter"
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              data-autofocus
              disabled={disabled}
              value={list.text}
              onChange={({ target }) => list.type(target.value)}
              onKeyDown={onKeyDown}
              onPaste={onPaste}
            />
            <IconButton
              icon={Plus}
              variant="secondary"
              label={t`Add the address`}
              disabled={disabled || !list.text.trim()}
              onClick={thenFocus(() => list.add())}
            />
          </div>
        )}
      </Field>
      {!disabled && list.added.length > 0 && (
        <ul aria-label={t`People to share with`} className={styles.chips}>
          {list.added.map((email) => (
            <li key={email}>
              <bdi dir="ltr">{email}</bdi>
              <IconButton
                icon={X}
                label={t`Remove ${email}`}
                onClick={thenFocus(() => list.remove([email]))}
              />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
