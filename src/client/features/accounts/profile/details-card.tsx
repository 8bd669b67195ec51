import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { useDraft } from '#client/data/use-draft.ts';
import { useMe, useRefreshMe } from '#client/data/use-me.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Row } from '#client/ui/layout.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import type { User } from '#domain/accounts/user.ts';
import { DetailsFields } from '../fields/details-fields.tsx';
import { areComplete, detailsBody, type TypedDetails, typedDetails } from '../fields/details.ts';
import { PasswordField } from '../fields/password-field.tsx';
import { PendingEmail } from './pending-email.tsx';
import styles from './profile.module.css';

function detailsOf({ name, email, country, phone, dialCode }: User): TypedDetails {
  const code = dialCode ? `+${dialCode}` : '';
  return {
    name,
    email,
    countryId: String(country?.id ?? ''),
    dialCode: code,
    phone: phone?.slice(code.length) ?? '',
  };
}

interface DetailsFormProps {
  details: TypedDetails;
  /** Undefined ends the edit. */
  onChange: (details: TypedDetails | undefined) => void;
}

function DetailsForm({ details, onChange }: DetailsFormProps): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const refreshMe = useRefreshMe();
  const [password, setPassword] = useState('');
  const [tried, setTried] = useState(false);
  const save = useMutation({
    mutationFn: () =>
      api.json('/user/me', v.object({}), {
        method: 'PUT',
        json: { ...detailsBody(details), password },
      }),
    async onSuccess() {
      await refreshMe();
      onChange(undefined);
      showToast(t`Saved`, { ms: 3000 });
    },
  });

  function submit(): void {
    setTried(true);
    if (areComplete(details) && password) save.mutate();
  }

  return (
    <Form onSubmit={submit}>
      <DetailsFields details={details} onChange={onChange} checked={tried} />
      <PasswordField
        kind="current"
        label={t`Your password, to confirm`}
        value={password}
        onChange={setPassword}
        error={tried && !password ? t`Your current password is required` : undefined}
      />
      <Failure error={save.error} />
      <Row end>
        <Button onClick={() => onChange(undefined)}>
          <Trans>Cancel</Trans>
        </Button>
        <Button type="submit" variant="primary" disabled={save.isPending}>
          <Trans>Save</Trans>
        </Button>
      </Row>
    </Form>
  );
}

export function DetailsCard(): ReactElement {
  const { t } = useLingui();
  const me = useMe();
  const countryNames = new Intl.DisplayNames(useLocale(), { type: 'region' });
  const [draft, setDraft] = useDraft('profile', typedDetails);
  const edit = (next: TypedDetails | undefined): void =>
    setDraft(
      next,
      next && { label: t`Personal details`, text: [next.name, next.email, next.phone].join('\n') },
    );
  const facts = [
    [t`Full name`, me.name],
    [t`E-mail`, me.email],
    [t`Phone`, me.phone],
    [t`Country`, me.country && countryNames.of(me.country.code)],
  ] as const;
  return (
    <Card aria-label={t`Personal details`}>
      <div className={styles.head}>
        <h2>
          <Trans>Personal details</Trans>
        </h2>
        {!draft && (
          <Button icon={Pencil} onClick={() => setDraft(detailsOf(me))}>
            <Trans>Edit</Trans>
          </Button>
        )}
      </div>
      {draft ? (
        <DetailsForm details={draft} onChange={edit} />
      ) : (
        <dl className={styles.facts}>
          {facts.flatMap(([label, value]) => [
            <dt key={label}>{label}</dt>,
            <dd key={`${label}:`}>
              <bdi>{value ?? '—'}</bdi>
            </dd>,
          ])}
        </dl>
      )}
      {me.pendingEmail && !draft && <PendingEmail email={me.pendingEmail} />}
    </Card>
  );
}
