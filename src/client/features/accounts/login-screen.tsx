import { Trans, useLingui } from '@lingui/react/macro';
import { Navigate } from '@tanstack/react-router';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { session } from '#client/data/session.ts';
import { useStore } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { ErrorList, Notice } from '#client/ui/notice.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { FrontDoor } from '#client/widgets/shell/front-door.tsx';
import { useSignIn } from './use-sign-in.tsx';

export function LoginScreen(): ReactElement {
  const { t } = useLingui();
  const { workspace, lapsedEmail } = useStore(session);
  const [email, setEmail] = useState(lapsedEmail ?? '');
  const [password, setPassword] = useState('');
  const signIn = useSignIn('/auth/login');
  if (workspace) return <Navigate to="/portal" replace />;

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    void signIn.attempt({ email, password });
  }

  return (
    <FrontDoor title={t`Log in`}>
      {lapsedEmail && (
        <Notice>
          <Trans>
            This device was logged out. Your work is still on it, and syncs when you log in again.
          </Trans>
        </Notice>
      )}
      <form onSubmit={submit}>
        <Stack>
          <TextField
            label={t`E-mail`}
            type="email"
            name="email"
            autoComplete="username"
            dir="ltr"
            required
            value={email}
            onChange={({ target }) => setEmail(target.value)}
          />
          <TextField
            label={t`Password`}
            type="password"
            name="password"
            autoComplete="current-password"
            dir="ltr"
            required
            value={password}
            onChange={({ target }) => setPassword(target.value)}
          />
          {signIn.lines && <ErrorList lines={signIn.lines} />}
          <Button type="submit" variant="primary" disabled={signIn.busy}>
            <Trans>Log in</Trans>
          </Button>
        </Stack>
      </form>
      {signIn.devicesDialog}
    </FrontDoor>
  );
}
