import type { ReactElement, ReactNode } from 'react';
import { Card } from '#client/ui/layout.tsx';
import styles from './stage.module.css';

/** A screen's one large thing and its main button, with the choices below or beside it. */
export function Stage({ show, children }: { show: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className={styles.stage}>
      <div className={styles.show}>{show}</div>
      <Card>{children}</Card>
    </div>
  );
}

export function StageClock({ label, children }: { label: string; children: string }): ReactElement {
  return (
    <p role="timer" aria-label={label} dir="ltr" className={styles.clock}>
      {children}
    </p>
  );
}
