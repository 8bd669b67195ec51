import { Trans } from '@lingui/react/macro';
import { Outlet, useLocation } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { usePortalAccess } from '#client/data/use-me.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Redirect } from '#client/ui/redirect.tsx';
import { TrialNotice } from './trial-notice.tsx';

/**
 * Sends a user with no active subscription to where she can get one. One whose subscription ends
 * while she is on her playlists is told, and may go on listening until she leaves them.
 */
export function SubscribersOnly(): ReactElement {
  const hasAccess = usePortalAccess();
  const [hadAccess] = useState(hasAccess);
  const { pathname } = useLocation();
  const mayStay = pathname === '/content/playlists' && hadAccess;
  if (!hasAccess && !mayStay) return <Redirect to="/subscription" />;
  const renew = (
    <ButtonLink to="/subscription">
      <Trans>Renew</Trans>
    </ButtonLink>
  );
  return (
    <>
      {!hasAccess && (
        <Notice tone="warning" actions={renew}>
          <Trans>Your subscription has ended</Trans>
        </Notice>
      )}
      {pathname === '/portal' && <TrialNotice />}
      <Outlet />
    </>
  );
}
