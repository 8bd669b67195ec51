import { Trans } from '@lingui/react/macro';
import { type ReactNode, useState } from 'react';
import { errorLines, errorText } from '#client/data/error-text.ts';
import { logIn } from '#client/data/session.ts';
import { isRefusal } from '#client/offline/http.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';

interface SignIn {
  attempt(body: object): Promise<void>;
  busy: boolean;
  error: unknown;
  /** The failure as lines to show, unless it is the device limit, which has `devicesDialog`. */
  lines: string[] | undefined;
  devicesDialog: ReactNode;
}

/** Signing in through `path`, with the way past the device limit. */
export function useSignIn(path: string, onSignedIn?: () => void): SignIn {
  const [busy, setBusy] = useState(false);
  const [failed, setFailed] = useState<{ body: object; error: unknown; asking: boolean }>();

  async function attempt(body: object): Promise<void> {
    setBusy(true);
    setFailed(undefined);
    try {
      await logIn(path, body);
      onSignedIn?.();
    } catch (error) {
      setFailed({ body, error, asking: isRefusal(error, 409) });
    } finally {
      setBusy(false);
    }
  }

  const devicesDialog = failed?.asking && (
    <Dialog title={errorText(failed.error)} onClose={() => setFailed({ ...failed, asking: false })}>
      <p>
        <Trans>
          Log out of your other devices to continue on this one. Changes that they have not sent
          stay on them until you log in there again.
        </Trans>
      </p>
      <Button variant="primary" onClick={() => void attempt({ ...failed.body, logoutAll: true })}>
        <Trans>Log out all devices</Trans>
      </Button>
    </Dialog>
  );
  const lines = failed && !failed.asking ? errorLines(failed.error) : undefined;
  return { attempt, busy, error: failed?.error, lines, devicesDialog };
}
