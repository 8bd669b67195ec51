import { useLingui } from '@lingui/react/macro';
import { Star } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { STARS } from '#domain/listening/ratings/rating.ts';
import styles from './stars.module.css';

const scale = Array.from({ length: STARS }, (_, at) => at + 1);

/** A rating, or a mean of ratings. */
export function Stars({ value }: { value: number }): ReactElement {
  const { t } = useLingui();
  const stars = Math.round(value * 10) / 10;
  const row = scale.map((star) => <Star key={star} strokeWidth={1.5} />);
  return (
    <span
      role="img"
      aria-label={value ? t`${stars} out of 5` : t`No ratings yet`}
      className={styles.stars}
    >
      {row}
      <span className={styles.filled} style={{ inlineSize: `${(100 * value) / STARS}%` }}>
        {row}
      </span>
    </span>
  );
}

interface StarsInputProps {
  /** 0 until one is chosen. */
  value: number;
  onChange: (value: number) => void;
}

export function StarsInput({ value, onChange }: StarsInputProps): ReactElement {
  const { t } = useLingui();
  const name = useId();
  return (
    <div role="radiogroup" aria-label={t`Your rating`} className={styles.input}>
      {scale.map((stars) => (
        <label key={stars}>
          <Star data-filled={stars <= value} />
          <input
            type="radio"
            name={name}
            aria-label={t`${stars} out of 5`}
            data-autofocus={stars === (value || 1) || undefined}
            checked={stars === value}
            onChange={() => onChange(stars)}
          />
        </label>
      ))}
    </div>
  );
}
