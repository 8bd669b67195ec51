import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Digits } from '#client/i18n/digits.tsx';
import { type Urgency, urgencies } from '#domain/today/agenda.ts';
import styles from './today.module.css';

interface UrgencyFilterProps {
  counts: Record<Urgency, number>;
  only: Urgency | undefined;
  onChange: (only: Urgency | undefined) => void;
}

/** The day in three counts. Pressing one lists those actions alone, and pressing it again lists all. */
export function UrgencyFilter({ counts, only, onChange }: UrgencyFilterProps): ReactElement | null {
  const { t } = useLingui();
  const labels = { delayed: t`Delayed`, due: t`Due today`, ongoing: t`Under way` };
  const shown = urgencies.filter((urgency) => counts[urgency] > 0 || urgency === only);
  if (shown.length === 0) return null;
  return (
    <div role="group" aria-label={t`Filter`} className={styles.filter}>
      {shown.map((urgency) => (
        <button
          key={urgency}
          type="button"
          aria-pressed={urgency === only}
          onClick={() => onChange(urgency === only ? undefined : urgency)}
        >
          <strong>
            <Digits>{counts[urgency]}</Digits>
          </strong>{' '}
          {labels[urgency]}
        </button>
      ))}
    </div>
  );
}
