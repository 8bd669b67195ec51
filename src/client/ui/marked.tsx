import type { ReactElement, ReactNode } from 'react';
import styles from './marked.module.css';

/** An icon with a dot or a count on its corner. */
export function Marked({
  id,
  mark,
  children,
}: {
  id?: string;
  mark: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <span className={styles.marked}>
      {children}
      <span id={id}>{mark}</span>
    </span>
  );
}
