import { useLingui } from '@lingui/react';
import type { ReactElement } from 'react';
import { useToday } from '#client/data/use-now.ts';
import { statusColours, statusLabels, statusOf } from '#domain/plans/action-status.ts';
import type { Action } from '#domain/plans/plan.ts';
import styles from './status-badge.module.css';

export function StatusBadge({ action }: { action: Action }): ReactElement {
  const { i18n } = useLingui();
  const status = statusOf(action, useToday());
  return (
    <span className={styles.badge} style={{ background: statusColours[status] }}>
      {i18n._(statusLabels[status])}
    </span>
  );
}
