import { useLingui } from '@lingui/react';
import type { ReactElement } from 'react';
import { statusColours, statusLabels, statusOf } from '#domain/plans/action-status.ts';
import type { Action } from '#domain/plans/plan.ts';
import { useOutlineView } from '../outline-view.ts';
import styles from './status-badge.module.css';

export function StatusBadge({ action }: { action: Action }): ReactElement {
  const { i18n } = useLingui();
  const status = statusOf(action, useOutlineView().viewer);
  return (
    <span className={styles.badge} style={{ background: statusColours[status] }}>
      {i18n._(statusLabels[status])}
    </span>
  );
}
