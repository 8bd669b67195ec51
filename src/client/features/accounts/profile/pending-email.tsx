import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { MailCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { lastError } from '#client/data/last-error.ts';
import { useRefreshMe } from '#client/data/use-me.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Row } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { CodeField } from '../fields/code-field.tsx';

/** A new address, which takes effect once its code or link is used. */
export function PendingEmail({ email }: { email: string }): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const refreshMe = useRefreshMe();
  const [code, setCode] = useState('');
  const verify = useMutation({
    mutationFn: () => api.json('/auth/verify', v.object({}), { json: { email, code } }),
    async onSuccess() {
      showToast(t`Your e-mail address was changed`);
      await refreshMe();
    },
  });
  const giveUp = useMutation({
    mutationFn: () => api.json('/user/me/pending-email', v.object({}), { method: 'DELETE' }),
    onSuccess: refreshMe,
  });
  const resend = useMutation({
    mutationFn: () => api.json('/user/me/pending-email/resend', v.object({}), { method: 'POST' }),
    onSuccess: () => showToast(t`A new code is on its way.`),
  });
  const busy = verify.isPending || resend.isPending || giveUp.isPending;
  return (
    <Form onSubmit={verify.mutate}>
      <Notice icon={MailCheck}>
        <Trans>
          We sent a code to <bdi dir="ltr">{email}</bdi>. It becomes your address once you verify
          it.
        </Trans>
      </Notice>
      <CodeField value={code} onChange={setCode} />
      <Failure error={lastError(verify, resend, giveUp)} />
      <Row end>
        <Button disabled={busy} onClick={() => giveUp.mutate()}>
          <Trans>Keep my old address</Trans>
        </Button>
        <Button disabled={busy} onClick={() => resend.mutate()}>
          <Trans>Send the mail again</Trans>
        </Button>
        <Button type="submit" variant="primary" disabled={busy || !code.trim()}>
          <Trans>Verify</Trans>
        </Button>
      </Row>
    </Form>
  );
}
