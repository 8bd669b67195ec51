import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useRenewalDue } from '#client/data/use-me.ts';
import styles from './renewal-dot.module.css';

/** The red dot on the way to the settings, in a subscription's last ten days. */
export function RenewalDot(): ReactElement | null {
  const { t } = useLingui();
  if (!useRenewalDue()) return null;
  return <span role="img" aria-label={t`Your subscription ends soon`} className={styles.dot} />;
}
