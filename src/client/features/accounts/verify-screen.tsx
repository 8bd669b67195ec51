import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Link, useLocation, useNavigate } from '@tanstack/react-router';
import { MailCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { callPublic } from '#client/data/site.ts';
import { isRefusal } from '#client/offline/http.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { LoginLinks, LoginFrame } from '#client/widgets/site/login-frame.tsx';
import { CodeField } from './fields/code-field.tsx';
import { EmailField, emailFault } from './fields/email-field.tsx';
import { useLinkParameters } from './use-link-parameters.ts';
import { type SignIn, useSignIn } from './use-sign-in.tsx';
import { useUnverifiedEmail } from './use-unverified-email.ts';

declare module '@tanstack/react-router' {
  interface HistoryState {
    registered?: boolean;
  }
}

function CodeForm({ signIn }: { signIn: SignIn }): ReactElement {
  const { t } = useLingui();
  const [email = '', setEmail] = useUnverifiedEmail();
  const [code, setCode] = useState('');
  const [tried, setTried] = useState(false);
  const resend = useMutation({
    mutationFn: () => callPublic('/auth/verify/resend', v.object({}), { email }),
    onSuccess: () =>
      showToast(t`If this address is waiting to be verified, a new code is on its way.`),
  });

  function withAddress(step: () => void): void {
    setTried(true);
    if (resend.isError) resend.reset();
    if (!emailFault(email)) step();
  }

  return (
    <Form onSubmit={() => withAddress(() => signIn.attempt({ email, code }))}>
      <EmailField value={email} onChange={setEmail} checked={tried} />
      <CodeField value={code} onChange={setCode} />
      <Failure error={resend.error ?? signIn.error} />
      <Button type="submit" variant="primary" disabled={signIn.isPending || !code.trim()}>
        <Trans>Verify</Trans>
      </Button>
      <Button disabled={resend.isPending} onClick={() => withAddress(resend.mutate)}>
        <Trans>Send the mail again</Trans>
      </Button>
    </Form>
  );
}

/** Takes a mailed link, or its code: a link opens the browser, and not the installed app. */
export function VerifyScreen(): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const { registered } = useLocation().state;
  const signIn = useSignIn('/auth/verify', () => void navigate({ to: '/', replace: true }));
  const change = useMutation({
    mutationFn: (token: string) => callPublic('/auth/verify', v.object({}), { token }),
    // The link is spent, so a reload must not try it again.
    onSuccess: () => navigate({ to: '.', state: {}, replace: true }),
  });
  const query = useLinkParameters(followLink);
  const token = query.get('token');
  const isChange = query.has('change');
  const failure = isChange ? change.error : signIn.error;

  function followLink(): void {
    if (!token) return;
    if (isChange) change.mutate(token);
    else signIn.attempt({ token });
  }

  const retry = token && failure && !isRefusal(failure, 400) && (
    <Button onClick={followLink}>
      <Trans>Try the link again</Trans>
    </Button>
  );
  if (token && isChange) {
    return (
      <LoginFrame title={t`Verify your e-mail address`}>
        {change.isSuccess && <Notice tone="good">{t`Your e-mail address was changed`}</Notice>}
        {change.error ? <Failure error={change.error} /> : !change.isSuccess && <Spinner />}
        {retry}
        <ButtonLink to="/login">
          <Trans>Open Masar</Trans>
        </ButtonLink>
      </LoginFrame>
    );
  }
  return (
    <LoginFrame title={t`Verify your e-mail address`}>
      <Notice tone={registered ? 'good' : 'info'} icon={MailCheck}>
        {registered ? (
          <Trans>
            You are registered. We sent you a mail: open its link, or type its code here.
          </Trans>
        ) : (
          <Trans>Open the link in the mail that we sent you, or type its code here.</Trans>
        )}
      </Notice>
      {retry}
      <CodeForm signIn={signIn} />
      <LoginLinks>
        <Link to="/register">
          <Trans>Correct my details</Trans>
        </Link>
        <Link to="/login">
          <Trans>Log in</Trans>
        </Link>
      </LoginLinks>
      {signIn.devicesDialog}
    </LoginFrame>
  );
}
