import { Trans, useLingui } from '@lingui/react/macro';
import { Link, useLocation, useNavigate } from '@tanstack/react-router';
import { MailCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { callPublic } from '#client/data/site.ts';
import { useCall } from '#client/data/use-call.ts';
import { isRefusal } from '#client/offline/http.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { ErrorList, Notice } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { CodeField } from '#client/widgets/accounts/code-field.tsx';
import { EmailField, emailFault } from '#client/widgets/accounts/email-field.tsx';
import { DoorLinks, FrontDoor } from '#client/widgets/shell/front-door.tsx';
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
  const resend = useCall();
  const lines = resend.lines ?? signIn.lines;

  function withAddress(step: () => void): void {
    setTried(true);
    resend.clear();
    if (!emailFault(email)) step();
  }
  const sendAgain = (): void =>
    resend.run(async () => {
      await callPublic('/auth/verify/resend', v.object({}), { email });
      showToast(t`If this address is waiting to be verified, a new code is on its way.`);
    });

  return (
    <Form onSubmit={() => withAddress(() => signIn.attempt({ email, code }))}>
      <EmailField value={email} onChange={setEmail} checked={tried} />
      <CodeField value={code} onChange={setCode} />
      {lines && <ErrorList lines={lines} />}
      <Button type="submit" variant="primary" disabled={signIn.busy || !code.trim()}>
        <Trans>Verify</Trans>
      </Button>
      <Button disabled={resend.busy} onClick={() => withAddress(sendAgain)}>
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
  const change = useCall();
  const [changed, setChanged] = useState(false);
  const query = useLinkParameters(followLink);
  const token = query.get('token');
  const isChange = query.has('change');
  const failure = isChange ? change.error : signIn.error;

  function followLink(): void {
    if (!token) return;
    if (!isChange) return signIn.attempt({ token });
    change.run(() =>
      callPublic('/auth/verify', v.object({}), { token }).then(() => setChanged(true)),
    );
  }

  const retry = token && failure !== undefined && !isRefusal(failure, 400) && (
    <Button onClick={followLink}>
      <Trans>Try the link again</Trans>
    </Button>
  );
  if (token && isChange) {
    return (
      <FrontDoor title={t`Verify your e-mail address`}>
        {changed && <Notice tone="good">{t`Your e-mail address was changed`}</Notice>}
        {change.lines ? <ErrorList lines={change.lines} /> : !changed && <Spinner />}
        {retry}
        <ButtonLink to="/login">
          <Trans>Open Masar</Trans>
        </ButtonLink>
      </FrontDoor>
    );
  }
  return (
    <FrontDoor title={t`Verify your e-mail address`}>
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
      <DoorLinks>
        <Link to="/register">
          <Trans>Correct my details</Trans>
        </Link>
        <Link to="/login">
          <Trans>Log in</Trans>
        </Link>
      </DoorLinks>
      {signIn.devicesDialog}
    </FrontDoor>
  );
}
