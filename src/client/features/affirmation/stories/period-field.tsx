import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { FieldError } from '#client/ui/text-field.tsx';
import { type Story, storyPeriods } from '#domain/affirmation/stories/story.ts';
import styles from './stories.module.css';

export type Period = Story['duration'];

interface PeriodFieldProps {
  value: Period | undefined;
  error?: string;
  /** Pressing the chosen period gives undefined. */
  onChange: (period: Period | undefined) => void;
}

export function periodText(minutes: number): string {
  return plural(minutes, { one: '# minute', other: '# minutes' });
}

export function PeriodField({ value, error, onChange }: PeriodFieldProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  return (
    <fieldset className={styles.periods}>
      <legend>{t`Minutes`}</legend>
      <div>
        {storyPeriods.map((period) => (
          <Button
            key={period}
            variant={period === value ? 'primary' : 'secondary'}
            aria-label={periodText(period)}
            aria-pressed={period === value}
            onClick={() => onChange(period === value ? undefined : period)}
          >
            {formatNumber(period, locale)}
          </Button>
        ))}
      </div>
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}
