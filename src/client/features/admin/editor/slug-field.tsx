import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';

interface SlugFieldProps {
  /** Suggested ids: those that screens look for. */
  keys: string[];
  value: string;
  isBad: boolean;
  onChange: (slug: string) => void;
}

export function SlugField({ keys, value, isBad, onChange }: SlugFieldProps): ReactElement {
  const { t } = useLingui();
  const examples = <bdi dir="ltr">{keys.join(', ')}</bdi>;
  return (
    <Stack tight>
      <TextField
        label={t`Key`}
        dir="ltr"
        autoCapitalize="none"
        value={value}
        error={isBad ? t`Use Latin letters, digits and dashes only.` : undefined}
        onChange={({ target }) => onChange(target.value.trim())}
      />
      <Hint>
        <Trans>A screen finds this item by its key, such as: {examples}</Trans>
      </Hint>
    </Stack>
  );
}
