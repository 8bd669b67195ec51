import { Trans, useLingui } from '@lingui/react/macro';
import { Cookie } from 'lucide-react';
import type { ReactElement } from 'react';
import { consent, giveConsent } from '#client/data/consent.ts';
import { useSettings } from '#client/data/site.ts';
import { useStore } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';
import { Row } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';

/** It takes room of its own, and so hides nothing for good. It asks about analytics only where there are any. */
export function ConsentBanner({ className }: { className?: string }): ReactElement | null {
  const { t } = useLingui();
  const { cookies, analytics } = useStore(consent);
  const asks = useSettings().analyticsUrl !== null && analytics === undefined;
  if (cookies && !asks) return null;
  const actions = asks ? (
    <Row>
      <Button onClick={() => giveConsent(true)}>
        <Trans>Allow counting</Trans>
      </Button>
      <Button onClick={() => giveConsent(false)}>
        <Trans>Do not count</Trans>
      </Button>
    </Row>
  ) : (
    <Button onClick={() => giveConsent(analytics)}>
      <Trans>Got it</Trans>
    </Button>
  );
  return (
    <section aria-label={t`Cookies`} className={className}>
      <Notice icon={Cookie} actions={actions}>
        <Trans>
          Masar uses a cookie and this device’s storage to keep you logged in and to work offline.
        </Trans>{' '}
        {asks && (
          <Trans>May we also count which screens are opened? Nothing that you type is sent.</Trans>
        )}
      </Notice>
    </section>
  );
}
