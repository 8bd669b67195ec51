import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { callPublic } from '#client/data/site.ts';
import { Button } from '#client/ui/button.tsx';
import { ErrorList, Notice } from '#client/ui/notice.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { LoginFrame } from '#client/widgets/site/login-frame.tsx';
import { useLinkParameters } from './use-link-parameters.ts';

/** It waits for a press, since mail scanners open every link. */
export function InvitationScreen(): ReactElement {
  const { t } = useLingui();
  const token = useLinkParameters().get('token');
  const refuse = useMutation({
    mutationFn: () => callPublic('/shared/invitations/refuse', v.object({}), { token }),
  });
  return (
    <LoginFrame title={t`Stop all invitations`}>
      {!token && <ErrorList lines={[t`Invalid or expired token`]} />}
      <Failure error={refuse.error} />
      {refuse.isSuccess && (
        <div role="status">
          <Notice tone="good">
            <Trans>Nobody can invite this address again.</Trans>
          </Notice>
        </div>
      )}
      {token && !refuse.isSuccess && (
        <Button variant="primary" aria-busy={refuse.isPending} onClick={() => refuse.mutate()}>
          <Trans>Never invite me again</Trans>
        </Button>
      )}
    </LoginFrame>
  );
}
