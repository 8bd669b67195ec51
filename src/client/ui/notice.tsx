import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './notice.module.css';

export type Tone = 'info' | 'good' | 'warning' | 'error';

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
  actions?: ReactNode;
}

/** A message that stays for as long as it is true. */
export function Notice({
  tone = 'info',
  icon: Icon,
  children,
  actions,
}: NoticeProps): ReactElement {
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      <div className={styles.text}>
        {Icon && <Icon />}
        <div>{children}</div>
      </div>
      {actions}
    </div>
  );
}

export function ErrorList({ lines }: { lines: string[] }): ReactElement {
  return (
    <Notice tone="error">
      <ul className={styles.lines}>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Notice>
  );
}

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <span className={styles.badge} data-tone={tone}>
      {children}
    </span>
  );
}
