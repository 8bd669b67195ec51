import { Trans, useLingui } from '@lingui/react/macro';
import { MailCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { useCall } from '#client/data/use-call.ts';
import { useRefreshMe } from '#client/data/use-me.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Row } from '#client/ui/layout.tsx';
import { ErrorList, Notice } from '#client/ui/notice.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { CodeField } from '#client/widgets/accounts/code-field.tsx';

/** A new address, which takes effect once its code or link is used. */
export function PendingEmail({ email }: { email: string }): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const refreshMe = useRefreshMe();
  const [code, setCode] = useState('');
  const call = useCall();
  const verify = (): void =>
    call.run(async () => {
      await api.json('/auth/verify', v.object({}), { json: { email, code } });
      showToast(t`Your e-mail address was changed`);
      await refreshMe();
    });
  const giveUp = (): void =>
    call.run(() =>
      api.json('/user/me/pending-email', v.object({}), { method: 'DELETE' }).then(refreshMe),
    );
  return (
    <Form onSubmit={verify}>
      <Notice icon={MailCheck}>
        <Trans>
          We sent a code to <bdi dir="ltr">{email}</bdi>. It becomes your address once you verify
          it.
        </Trans>
      </Notice>
      <CodeField value={code} onChange={setCode} />
      {call.lines && <ErrorList lines={call.lines} />}
      <Row end>
        <Button disabled={call.busy} onClick={giveUp}>
          <Trans>Keep my old address</Trans>
        </Button>
        <Button type="submit" variant="primary" disabled={call.busy || !code.trim()}>
          <Trans>Verify</Trans>
        </Button>
      </Row>
    </Form>
  );
}
