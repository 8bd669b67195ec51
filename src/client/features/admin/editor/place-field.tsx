import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import type { Bilingual } from '#domain/catalogue/bilingual.ts';

interface PlaceFieldProps {
  /** The screens that have no item of this kind, by the key that each looks for. */
  free: [key: string, name: Bilingual][];
  value: string;
  isBad: boolean;
  onChange: (key: string) => void;
}

export function PlaceField({ free, value, isBad, onChange }: PlaceFieldProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  return (
    <Stack tight>
      <Select
        label={t`Where it shows`}
        value={value}
        error={isBad ? t`Choose one from the list.` : undefined}
        onChange={({ target }) => onChange(target.value)}
      >
        <option value="">{t`Not chosen`}</option>
        {free.map(([key, name]) => (
          <option key={key} value={key}>
            {name[locale]}
          </option>
        ))}
      </Select>
      {free.length === 0 && <Hint>{t`Every screen has one already. Edit that one instead.`}</Hint>}
    </Stack>
  );
}
