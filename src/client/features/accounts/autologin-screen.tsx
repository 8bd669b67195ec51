import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { errorLines } from '#client/data/error-text.ts';
import { isRefusal } from '#client/offline/http.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { ErrorList } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { LoginFrame } from '#client/widgets/site/login-frame.tsx';
import { useLinkParameters } from './use-link-parameters.ts';
import { useSignIn } from './use-sign-in.tsx';

export function AutologinScreen(): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const signIn = useSignIn('/auth/autologin', () => void navigate({ to: '/', replace: true }));
  const token: string | null = useLinkParameters(() => token && signIn.attempt({ token })).get(
    'token',
  );

  const invalid = !token || isRefusal(signIn.error, 400);
  const lines = invalid ? [t`Invalid Link`] : signIn.error && errorLines(signIn.error);
  return (
    <LoginFrame title={t`Log in`}>
      {lines ? (
        <>
          <ErrorList lines={lines} />
          {!invalid && (
            <Button variant="primary" onClick={() => signIn.attempt({ token })}>
              <Trans>Try again</Trans>
            </Button>
          )}
          <ButtonLink to="/login">
            <Trans>Log in with a password</Trans>
          </ButtonLink>
        </>
      ) : (
        <Spinner />
      )}
      {signIn.devicesDialog}
    </LoginFrame>
  );
}
