import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { callPublic } from '#client/data/site.ts';
import { Refused } from '#client/offline/http.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { ErrorList } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { LoginFrame } from '#client/widgets/site/login-frame.tsx';
import { useNewPassword } from './fields/new-password.tsx';
import { useLinkParameters } from './use-link-parameters.ts';

export function ResetScreen(): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const user = useLinkParameters().get('user');
  const [tried, setTried] = useState(false);
  const { password, isReady, fields } = useNewPassword(t`New password`, tried);
  const link = useQuery({
    queryKey: ['reset-link', user],
    queryFn: () => callPublic('/auth/forget/check', v.object({}), { user }),
    enabled: Boolean(user),
    gcTime: 0,
  });
  const save = useMutation({
    mutationFn: () =>
      callPublic('/auth/forget/reset', v.object({ message: v.literal('success') }), {
        user,
        password,
      }),
    async onSuccess() {
      showToast(t`Your password was changed`);
      await navigate({ to: '/login', replace: true });
    },
  });

  function submit(): void {
    setTried(true);
    if (isReady) save.mutate();
  }

  // If the link's check gets no answer the form still shows, since saving checks the link too.
  const isExpired =
    !user ||
    [link.error, save.error].some(
      (error) => error instanceof Refused && error.body.code === 'invalidToken',
    );
  const isChecking = link.isPending && !link.isFetched;
  return (
    <LoginFrame title={t`Choose a new password`}>
      {isExpired ? (
        <>
          <ErrorList lines={[t`Invalid or expired token`]} />
          <ButtonLink to="/forget" variant="primary">
            <Trans>Send me a new link</Trans>
          </ButtonLink>
        </>
      ) : isChecking ? (
        <Spinner />
      ) : (
        <Form onSubmit={submit}>
          {fields}
          <Failure error={save.error} />
          <Button type="submit" variant="primary" disabled={save.isPending}>
            <Trans>Save the password</Trans>
          </Button>
        </Form>
      )}
    </LoginFrame>
  );
}
