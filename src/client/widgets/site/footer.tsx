import { Trans, useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { lazy, type ReactElement, Suspense, use, useState } from 'react';
import { giveConsent } from '#client/data/consent.ts';
import { useSettings } from '#client/data/site.ts';
import { WorkspaceContext } from '#client/data/use-workspace.ts';
import styles from './footer.module.css';
import { SupportLink } from './support-link.tsx';

const FeedbackDialog = lazy(async () => ({
  default: (await import('./feedback-dialog.tsx')).FeedbackDialog,
}));

export function Footer(): ReactElement {
  const { t } = useLingui();
  const { shopUrl, analyticsUrl } = useSettings();
  const [writing, setWriting] = useState(false);
  function askAgain(): void {
    giveConsent(undefined);
    scrollTo({ top: 0 });
  }
  return (
    <footer className={styles.footer}>
      <nav aria-label={t`Help and about`}>
        {use(WorkspaceContext) && (
          <button type="button" onClick={() => setWriting(true)}>
            <Trans>Feedback</Trans>
          </button>
        )}
        <Link to="/content/faq">
          <Trans>FAQ</Trans>
        </Link>
        <Link to="/content/t&c">
          <Trans>Terms and conditions</Trans>
        </Link>
        <Link to="/about">
          <Trans>About Masar</Trans>
        </Link>
        <SupportLink />
        {shopUrl && (
          <a href={shopUrl} target="_blank" rel="noreferrer">
            <Trans>Shop</Trans>
          </a>
        )}
        {analyticsUrl && (
          <button type="button" onClick={askAgain}>
            <Trans>Cookies</Trans>
          </button>
        )}
      </nav>
      <Suspense>{writing && <FeedbackDialog onClose={() => setWriting(false)} />}</Suspense>
    </footer>
  );
}
