import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { RosterRow } from '#domain/clients/roster-order.ts';
import styles from '../clients.module.css';
import { figures } from '../figures.tsx';

export function StandingList({ row }: { row: RosterRow }): ReactElement | null {
  const { t } = useLingui();
  const known = figures.filter(({ of }) => of(row));
  if (known.length === 0) return null;
  return (
    <dl className={styles.figures}>
      {known.map(({ label, of }) => (
        <div key={label.id}>
          <dt>{t(label)}</dt>
          <dd>{of(row)}</dd>
        </div>
      ))}
    </dl>
  );
}
