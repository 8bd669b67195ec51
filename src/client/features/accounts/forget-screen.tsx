import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { MailCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { callPublic } from '#client/data/site.ts';
import { isRefusal } from '#client/offline/http.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { ErrorList, Notice } from '#client/ui/notice.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { LoginLinks, LoginFrame } from '#client/widgets/site/login-frame.tsx';
import { EmailField, emailFault } from './fields/email-field.tsx';

export function ForgetScreen(): ReactElement {
  const { t } = useLingui();
  const [email, setEmail] = useState('');
  const [tried, setTried] = useState(false);
  const ask = useMutation({
    mutationFn: () => callPublic('/auth/forget', v.object({ message: v.string() }), { email }),
  });

  function submit(): void {
    setTried(true);
    if (!emailFault(email)) ask.mutate();
  }

  const isUnknown = ask.isSuccess || isRefusal(ask.error, 404);
  return (
    <LoginFrame title={t`Reset your password`}>
      {ask.data?.message === 'success' ? (
        <Notice tone="good" icon={MailCheck}>
          <p role="status">
            <Trans>
              Check your e-mail. If this address has an account, a link is on its way to it.
            </Trans>
          </p>
        </Notice>
      ) : (
        <Form onSubmit={submit}>
          <EmailField value={email} onChange={setEmail} checked={tried} />
          {isUnknown ? <ErrorList lines={[t`Email not found`]} /> : <Failure error={ask.error} />}
          <Button type="submit" variant="primary" disabled={ask.isPending}>
            <Trans>Send me a link</Trans>
          </Button>
        </Form>
      )}
      <LoginLinks>
        <Link to="/login">
          <Trans>Log in</Trans>
        </Link>
      </LoginLinks>
    </LoginFrame>
  );
}
