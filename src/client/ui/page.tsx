import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import styles from './page.module.css';

export type Programme = 'preparation' | 'frequency' | 'affirmation' | 'gate';

interface PageProps {
  title: string;
  /** Drawn in place of the plain title. */
  heading?: ReactNode;
  intro?: ReactNode;
  actions?: ReactNode;
  programme?: Programme;
  children?: ReactNode;
}

export function useDocumentTitle(title: string): void {
  const { t } = useLingui();
  const full = t`${title} · Masar`;
  useEffect(() => {
    document.title = full;
  }, [full]);
}

export function hueOf(programme: Programme | undefined): string | undefined {
  return programme && `var(--hue-${programme})`;
}

export function Page({
  title,
  heading,
  intro,
  actions,
  programme,
  children,
}: PageProps): ReactElement {
  useDocumentTitle(title);
  return (
    <div className={styles.page} style={{ '--hue': hueOf(programme) }}>
      <div>
        <div className={styles.head}>
          <h1>{heading ?? title}</h1>
          {actions}
        </div>
        {intro && <p className={styles.intro}>{intro}</p>}
      </div>
      {children}
    </div>
  );
}
