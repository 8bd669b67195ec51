import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Digits } from '#client/i18n/digits.tsx';
import { type Standing, standings } from '#domain/today/agenda.ts';
import styles from './today.module.css';

interface StandingFilterProps {
  counts: Record<Standing, number>;
  only: Standing | undefined;
  onChange: (only: Standing | undefined) => void;
}

/** The day in three counts. Pressing one lists those actions alone, and pressing it again lists all. */
export function StandingFilter({
  counts,
  only,
  onChange,
}: StandingFilterProps): ReactElement | null {
  const { t } = useLingui();
  const labels = { delayed: t`Delayed`, due: t`Due today`, ongoing: t`Under way` };
  const shown = standings.filter((standing) => counts[standing] > 0 || standing === only);
  if (shown.length === 0) return null;
  return (
    <div role="group" aria-label={t`Filter`} className={styles.filter}>
      {shown.map((standing) => (
        <button
          key={standing}
          type="button"
          aria-pressed={standing === only}
          onClick={() => onChange(standing === only ? undefined : standing)}
        >
          <strong>
            <Digits>{counts[standing]}</Digits>
          </strong>{' '}
          {labels[standing]}
        </button>
      ))}
    </div>
  );
}
