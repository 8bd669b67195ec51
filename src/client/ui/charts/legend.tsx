import type { ReactElement } from 'react';
import styles from './chart-card.module.css';
import type { Series } from './series.ts';

export function Legend({ series }: { series: Series[] }): ReactElement {
  return (
    <ul className={styles.legend} aria-hidden>
      {series.map(({ label, colour, dashed }) => (
        <li key={label}>
          <span data-dashed={dashed} style={{ color: colour }} />
          {label}
        </li>
      ))}
    </ul>
  );
}
