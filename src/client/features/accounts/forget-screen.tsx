import { Trans, useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { MailCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { callPublic } from '#client/data/site.ts';
import { useCall } from '#client/data/use-call.ts';
import { isRefusal } from '#client/offline/http.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { ErrorList, Notice } from '#client/ui/notice.tsx';
import { EmailField, emailFault } from '#client/widgets/accounts/email-field.tsx';
import { DoorLinks, FrontDoor } from '#client/widgets/shell/front-door.tsx';

export function ForgetScreen(): ReactElement {
  const { t } = useLingui();
  const [email, setEmail] = useState('');
  const [tried, setTried] = useState(false);
  const [reply, setReply] = useState<string>();
  const call = useCall();

  function submit(): void {
    setTried(true);
    if (emailFault(email)) return;
    call.run(async () => {
      const { message } = await callPublic('/auth/forget', v.object({ message: v.string() }), {
        email,
      });
      setReply(message);
    });
  }

  const isUnknown = reply !== undefined || isRefusal(call.error, 404);
  const lines = isUnknown ? [t`Email not found`] : call.lines;
  return (
    <FrontDoor title={t`Reset your password`}>
      {reply === 'success' ? (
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
          {lines && <ErrorList lines={lines} />}
          <Button type="submit" variant="primary" disabled={call.busy}>
            <Trans>Send me a link</Trans>
          </Button>
        </Form>
      )}
      <DoorLinks>
        <Link to="/login">
          <Trans>Log in</Trans>
        </Link>
      </DoorLinks>
    </FrontDoor>
  );
}
