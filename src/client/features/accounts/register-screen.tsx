import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { session } from '#client/data/session.ts';
import { callPublic } from '#client/data/site.ts';
import { useVisitorDraft } from '#client/data/use-draft.ts';
import { useStore } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Redirect } from '#client/ui/redirect.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { LoginLinks, LoginFrame } from '#client/widgets/site/login-frame.tsx';
import { TermsAgreement } from '#client/widgets/site/terms.tsx';
import { DetailsFields } from './fields/details-fields.tsx';
import { areComplete, detailsBody, typedDetails } from './fields/details.ts';
import { useNewPassword } from './fields/new-password.tsx';
import { useUnverifiedEmail } from './use-unverified-email.ts';

const blank = { name: '', email: '', countryId: '', dialCode: '', phone: '' };

export function RegisterScreen(): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [details = blank, setDetails] = useVisitorDraft('register', typedDetails);
  const [unverified, setUnverified] = useUnverifiedEmail();
  const [agreed, setAgreed] = useState(false);
  const [tried, setTried] = useState(false);
  const { password, isReady, fields } = useNewPassword(t`Password`, tried);
  const register = useMutation({
    mutationFn: () =>
      callPublic('/auth/register', v.object({ email: v.string() }), {
        ...detailsBody(details),
        password,
      }),
    async onSuccess({ email }) {
      setUnverified(email);
      await navigate({ to: '/verify', state: { registered: true } });
    },
  });
  if (useStore(session).workspace) return <Redirect to="/portal" />;

  function submit(): void {
    setTried(true);
    if (areComplete(details) && isReady && agreed) register.mutate();
  }

  return (
    <LoginFrame title={t`Create an account`}>
      <Form onSubmit={submit}>
        <DetailsFields details={details} onChange={setDetails} checked={tried} />
        {fields}
        <TermsAgreement
          agreed={agreed}
          onChange={setAgreed}
          error={tried && !agreed ? t`Agree to the terms to continue` : undefined}
        />
        <Failure error={register.error} />
        <Button type="submit" variant="primary" disabled={register.isPending}>
          <Trans>Register</Trans>
        </Button>
      </Form>
      <LoginLinks>
        <Link to="/login">
          <Trans>I already have an account</Trans>
        </Link>
        {unverified && (
          <Link to="/verify">
            <Trans>I have a code</Trans>
          </Link>
        )}
      </LoginLinks>
    </LoginFrame>
  );
}
