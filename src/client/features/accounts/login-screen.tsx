import { Trans, useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { session } from '#client/data/session.ts';
import { Refused } from '#client/offline/http.ts';
import { useStore } from '#client/state/use-store.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Redirect } from '#client/ui/redirect.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { LoginLinks, LoginFrame } from '#client/widgets/site/login-frame.tsx';
import { SupportLink } from '#client/widgets/site/support-link.tsx';
import { ErasedNotice } from './erased-notice.tsx';
import { EmailField, emailFault } from './fields/email-field.tsx';
import { PasswordField } from './fields/password-field.tsx';
import { openRedirectLink } from './open-redirect-link.ts';
import { useSignIn } from './use-sign-in.tsx';
import { useUnverifiedEmail } from './use-unverified-email.ts';

export function LoginScreen(): ReactElement {
  const { t } = useLingui();
  const { workspace, lapsedEmail } = useStore(session);
  const [email, setEmail] = useState(lapsedEmail ?? '');
  const [password, setPassword] = useState('');
  const [tried, setTried] = useState(false);
  const [redirect] = useState(() => new URLSearchParams(location.search).get('__url_redirect'));
  const [, setUnverified] = useUnverifiedEmail();
  const signIn = useSignIn('/auth/login', () => void openRedirectLink(redirect));
  if (workspace) return <Redirect to="/portal" />;

  function submit(): void {
    setTried(true);
    if (!emailFault(email) && password) signIn.attempt({ email, password });
  }

  return (
    <LoginFrame title={t`Log in`} noFooter>
      <ErasedNotice />
      {lapsedEmail && (
        <Notice>
          <Trans>
            This device was logged out. Your work is still on it, and syncs when you log in again.
          </Trans>
        </Notice>
      )}
      <Form onSubmit={submit}>
        <EmailField value={email} onChange={setEmail} checked={tried} />
        <PasswordField
          kind="current"
          label={t`Password`}
          value={password}
          onChange={setPassword}
          error={tried && !password ? t`A password is required` : undefined}
        />
        <Failure error={signIn.error} />
        {signIn.error instanceof Refused && signIn.error.body.code === 'notVerified' && (
          <ButtonLink to="/verify" onClick={() => setUnverified(email)}>
            <Trans>Verify my address</Trans>
          </ButtonLink>
        )}
        <Button type="submit" variant="primary" disabled={signIn.isPending}>
          <Trans>Log in</Trans>
        </Button>
        <ButtonLink to="/register">
          <Trans>Create an account</Trans>
        </ButtonLink>
      </Form>
      <LoginLinks>
        <Link to="/forget">
          <Trans>Forgot your password?</Trans>
        </Link>
        <Link to="/content/faq">
          <Trans>FAQ</Trans>
        </Link>
        <Link to="/about">
          <Trans>About and prices</Trans>
        </Link>
        <SupportLink />
      </LoginLinks>
      {signIn.devicesDialog}
    </LoginFrame>
  );
}
