import { Trans } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '#client/ui/layout.tsx';
import { Logo } from '#client/ui/logo.tsx';
import { useDocumentTitle } from '#client/ui/page.tsx';
import { UpdateNotice } from '../install/update-notice.tsx';
import styles from './front-door.module.css';
import { LanguageSwitch } from './language-switch.tsx';

/** The frame of the screens outside the portal. */
export function FrontDoor({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactElement {
  useDocumentTitle(title);
  return (
    <div className={styles.door}>
      <header>
        <LanguageSwitch />
      </header>
      <main>
        <div className={styles.brand}>
          <Logo size={64} />
          <strong>
            <Trans>Masar</Trans>
          </strong>
          <p>
            <Trans>Plan your life and listen in peace, with or without a network.</Trans>
          </p>
        </div>
        <UpdateNotice />
        <Card className={styles.card}>
          <h1>{title}</h1>
          {children}
        </Card>
      </main>
    </div>
  );
}
