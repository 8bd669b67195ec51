import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Navigate } from '@tanstack/react-router';
import { FileDown, LogOut, RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { saveUnsentFile } from '#client/data/unsent-file.ts';
import { useMe, usePortalAccess } from '#client/data/use-me.ts';
import { useSync } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { FrontDoor } from '#client/widgets/shell/front-door.tsx';

export function SubscriptionScreen(): ReactElement {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const { subscription } = useMe();
  const changes = useSync().waiting.length;
  if (usePortalAccess()) return <Navigate to="/portal" replace />;

  function checkAgain(): void {
    void workspace.queries.invalidateQueries({ queryKey: ['me'] });
    void workspace.loop.now();
  }

  const save = (
    <Button icon={FileDown} onClick={() => saveUnsentFile(workspace)}>
      <Trans>Save to a file</Trans>
    </Button>
  );
  return (
    <FrontDoor title={subscription ? t`Your subscription has ended` : t`You have no subscription`}>
      <p>
        <Trans>Plans and listening open with an active subscription.</Trans>
      </p>
      {changes > 0 && (
        <Notice actions={save}>
          <Plural
            value={changes}
            one="# change waits on this device, and is sent when you renew."
            other="# changes wait on this device, and are sent when you renew."
          />
        </Notice>
      )}
      <Button variant="primary" icon={RefreshCw} onClick={checkAgain}>
        <Trans>Check again</Trans>
      </Button>
      <ButtonLink to="/logout" icon={LogOut}>
        <Trans>Log out</Trans>
      </ButtonLink>
    </FrontDoor>
  );
}
