import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { UserX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { logOut } from '#client/data/session.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Hint, Row } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { PasswordField } from '../fields/password-field.tsx';

function DeleteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const [password, setPassword] = useState('');
  const [sure, setSure] = useState(false);
  const erase = useMutation({
    mutationFn: () =>
      workspace.api.json('/user/me', v.object({}), { method: 'DELETE', json: { password } }),
    async onSuccess() {
      await logOut(workspace);
      showToast(t`Your account was deleted`);
    },
  });
  return (
    <Dialog title={t`Delete your account?`} onClose={onClose}>
      <Form onSubmit={erase.mutate}>
        <Notice tone="warning">
          <Trans>
            Your documents, pictures and shares go with it, and so does what is left of your
            subscription. Export a copy first if you may want them.
          </Trans>
        </Notice>
        <PasswordField
          kind="current"
          label={t`Current password`}
          value={password}
          onChange={setPassword}
        />
        <Checkbox
          label={t`I understand that this cannot be undone`}
          checked={sure}
          onChange={setSure}
        />
        <Failure error={erase.error} />
        <Row end>
          <Button onClick={onClose}>
            <Trans>Cancel</Trans>
          </Button>
          <Button type="submit" variant="danger" disabled={!password || !sure || erase.isPending}>
            <Trans>Delete for good</Trans>
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}

export function DeleteCard(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Card>
      <h2>
        <Trans>Leave Masar</Trans>
      </h2>
      <Hint>
        <Trans>Remove your account and all its data from the server and from this device.</Trans>
      </Hint>
      <Row>
        <Button icon={UserX} onClick={() => setOpen(true)}>
          <Trans>Delete my account</Trans>
        </Button>
      </Row>
      {open && <DeleteDialog onClose={() => setOpen(false)} />}
    </Card>
  );
}
