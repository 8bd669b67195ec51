import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Digits } from '#client/i18n/digits.tsx';
import { timeLeft } from '#domain/billing/term.ts';
import { Hint } from './layout.tsx';
import styles from './time-span.module.css';

interface TimeSpanProps {
  label: string;
  from: number;
  to: number;
  urgent?: boolean;
}

/** The days, hours, minutes and seconds between two moments. It never goes below zero. */
export function TimeSpan({ label, from, to, urgent }: TimeSpanProps): ReactElement {
  const { t } = useLingui();
  const span = timeLeft(to, from);
  const units = [
    [t`Days`, span.days],
    [t`Hours`, span.hours],
    [t`Minutes`, span.minutes],
    [t`Seconds`, span.seconds],
  ] as const;
  return (
    <div role="timer" aria-label={label} className={styles.span} data-urgent={urgent}>
      {units.map(([unit, count]) => (
        <div key={unit}>
          <strong>
            <Digits>{count}</Digits>
          </strong>
          <Hint>{unit}</Hint>
        </div>
      ))}
    </div>
  );
}
