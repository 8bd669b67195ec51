import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Hint } from '#client/ui/layout.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { useNewPassword } from '../fields/new-password.tsx';
import { PasswordField } from '../fields/password-field.tsx';

export function SecurityCard(): ReactElement {
  const { t } = useLingui();
  const { api, queries } = useWorkspace();
  const [oldPassword, setOldPassword] = useState('');
  const { password: newPassword, isReady, fields, clear } = useNewPassword(t`New password`, false);
  const save = useMutation({
    mutationFn: () =>
      api.json('/user/me/password', v.object({}), {
        method: 'PUT',
        json: { oldPassword, newPassword },
      }),
    async onSuccess() {
      setOldPassword('');
      clear();
      showToast(t`Saved`, { ms: 3000 });
      await queries.invalidateQueries({ queryKey: ['devices'] });
    },
  });

  return (
    <Card aria-label={t`Security`}>
      <h2>
        <Trans>Security</Trans>
      </h2>
      <Form onSubmit={save.mutate}>
        <PasswordField
          kind="current"
          label={t`Current password`}
          value={oldPassword}
          onChange={setOldPassword}
          error={newPassword && !oldPassword ? t`Your current password is required` : undefined}
        />
        {fields}
        <Hint>
          <Trans>A new password logs your other devices out.</Trans>
        </Hint>
        <Failure error={save.error} />
        <Button
          type="submit"
          variant="primary"
          disabled={!oldPassword || !isReady || save.isPending}
        >
          <Trans>Update password</Trans>
        </Button>
      </Form>
    </Card>
  );
}
