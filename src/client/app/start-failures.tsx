import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { LoginFrame } from '#client/widgets/site/login-frame.tsx';

export function NotFoundScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <LoginFrame title={t`There is no such page`}>
      <ButtonLink to="/" variant="primary">
        <Trans>Back To Home Page</Trans>
      </ButtonLink>
    </LoginFrame>
  );
}

/** On a developer's or a preview host, the crash screen shows the error itself. */
const developerHosts = /^localhost$|(^|[.-])preview[.-]/;

export function CrashScreen({ error }: { error: unknown }): ReactElement {
  const { t } = useLingui();
  const showsFault = developerHosts.test(location.hostname);
  return (
    <LoginFrame title={showsFault ? String(error) : t`Whoops, The App's Crashed!`} bare>
      <p>
        <Trans>What you saved is still on this device.</Trans>
      </p>
      <Button variant="primary" onClick={() => location.assign('/')}>
        <Trans>Back To Home Page</Trans>
      </Button>
    </LoginFrame>
  );
}

export function InsecureScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <LoginFrame title={t`Masar needs HTTPS`} bare>
      <p>
        <Trans>
          Browsers let an app work offline only over HTTPS or on localhost. Open Masar at such an
          address.
        </Trans>
      </p>
    </LoginFrame>
  );
}

export function NoStorageScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <LoginFrame title={t`Cookies must be enabled`} bare>
      <p>
        <Trans>
          Masar keeps your work on this device. Allow cookies and site data for this site, then try
          again.
        </Trans>
      </p>
      <Button variant="primary" onClick={() => location.reload()}>
        <Trans>Try again</Trans>
      </Button>
    </LoginFrame>
  );
}

/** Shows while the start waits for a blocked database. The frame says what to do. */
export function StalledScreen(): ReactElement {
  const { t } = useLingui();
  return <LoginFrame title={t`Loading…`} bare />;
}
