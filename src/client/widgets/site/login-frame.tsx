import { Trans, useLingui } from '@lingui/react/macro';
import { LogOut } from 'lucide-react';
import { type ReactElement, type ReactNode, use } from 'react';
import { WorkspaceContext } from '#client/data/use-workspace.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Card } from '#client/ui/layout.tsx';
import { Logo } from '#client/ui/logo.tsx';
import { useDocumentTitle } from '#client/ui/page.tsx';
import { StallNotice } from '#client/widgets/sync/stall-notice.tsx';
import { ConsentBanner } from './consent-banner.tsx';
import { Footer } from './footer.tsx';
import { UpdateNotice } from './install/update-notice.tsx';
import { LanguageSwitch } from './language-switch.tsx';
import styles from './login-frame.module.css';

interface LoginFrameProps {
  title: string;
  wide?: boolean;
  noFooter?: boolean;
  /** For a screen that must stand when the rest of the app cannot: no links, and no calls. */
  bare?: boolean;
  children?: ReactNode;
}

/** The frame of the screens outside the portal. */
export function LoginFrame({
  title,
  wide,
  noFooter,
  bare,
  children,
}: LoginFrameProps): ReactElement {
  const { t } = useLingui();
  useDocumentTitle(title);
  return (
    <div className={styles.frame}>
      <header>
        <LanguageSwitch />
        {use(WorkspaceContext) && !bare && (
          <ButtonLink to="/logout" variant="quiet" icon={LogOut}>
            {t`Log out`}
          </ButtonLink>
        )}
      </header>
      <main data-wide={wide}>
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
        <StallNotice />
        <Card className={styles.card}>
          <h1>{title}</h1>
          {children}
        </Card>
        {!bare && <ConsentBanner />}
      </main>
      {!bare && !noFooter && <Footer />}
    </div>
  );
}

/** Secondary links under a login screen's form. */
export function LoginLinks({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.links}>{children}</div>;
}
