import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Digits } from '#client/i18n/digits.tsx';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { readRating } from '#domain/communication/therapy/flow.ts';
import { MOST_RATING } from '#domain/communication/therapy/session.ts';
import styles from './session.module.css';

const scale = Array.from({ length: MOST_RATING + 1 }, (_, rating) => rating);

interface RatingFieldProps {
  label: string;
  value: string;
  error: string | undefined;
  onChange: (typed: string) => void;
}

/** Typed or touched. Tab skips the scale, since the field does the same for a keyboard. */
export function RatingField({ onChange, ...field }: RatingFieldProps): ReactElement {
  const { t } = useLingui();
  const chosen = readRating(field.value);
  return (
    <Stack tight className={styles.rating}>
      <TextField
        {...field}
        dir={undefined}
        inputMode="numeric"
        autoComplete="off"
        onChange={({ target }) => onChange(target.value)}
      />
      <div role="group" aria-label={t`Scale from 0 to 10`} className={styles.scale}>
        {scale.map((rating) => (
          <button
            key={rating}
            type="button"
            tabIndex={-1}
            aria-pressed={rating === chosen}
            onClick={() => onChange(String(rating))}
          >
            <Digits>{rating}</Digits>
          </button>
        ))}
      </div>
      <Hint>{t`0 is no trace of the feeling, and 10 is the strongest it can be.`}</Hint>
    </Stack>
  );
}
