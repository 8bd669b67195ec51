import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import styles from './progress.module.css';

export function ProgressBar({
  label,
  fraction,
}: {
  label: string;
  fraction: number;
}): ReactElement {
  const percent = Math.round(fraction * 100);
  return (
    <div role="progressbar" aria-label={label} aria-valuenow={percent} className={styles.bar}>
      <div style={{ inlineSize: `${percent}%` }} />
    </div>
  );
}

export function Spinner({ label }: { label?: string }): ReactElement {
  const { t } = useLingui();
  return (
    <p role="status" className={styles.spinner}>
      {label ?? t`Loading...`}
    </p>
  );
}
