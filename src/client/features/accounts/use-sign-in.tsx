import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { logIn } from '#client/data/session.ts';
import { Refused } from '#client/offline/http.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { DeviceList } from '#client/widgets/accounts/device-list.tsx';
import { signedInDevice } from '#domain/accounts/sign-in.ts';

const atDeviceLimit = v.object({
  code: v.literal('tooManyDevices'),
  devices: v.optional(v.array(signedInDevice), []),
});

export interface SignIn {
  attempt(body: object): void;
  isPending: boolean;
  /** Null while `devicesDialog` is showing it. */
  error: Error | null;
  devicesDialog: ReactNode;
}

/** Signing in through `path`, with the ways past the device limit. */
export function useSignIn(path: string, onSignedIn?: () => void): SignIn {
  const { mutate, isPending, error } = useMutation({
    mutationFn: (body: object) => logIn(path, body),
    onSuccess: () => onSignedIn?.(),
  });
  const [asking, setAsking] = useState<object>();

  function attempt(body: object): void {
    if (isPending) return;
    setAsking(body);
    mutate(body);
  }

  const limit = v.safeParse(atDeviceLimit, error instanceof Refused && error.body);
  const devicesDialog = asking && limit.success && (
    <Dialog title={errorText(error)} onClose={() => setAsking(undefined)}>
      <p>
        <Trans>
          Log out of your other devices to continue on this one. Changes that they have not sent
          stay on them until you log in there again.
        </Trans>
      </p>
      <DeviceList
        devices={limit.output.devices}
        busy={isPending}
        onLogOut={(logoutDevice) => attempt({ ...asking, logoutDevice })}
      />
      <Button variant="primary" onClick={() => attempt({ ...asking, logoutAll: true })}>
        <Trans>Log out all devices</Trans>
      </Button>
    </Dialog>
  );
  return { attempt, isPending, error: devicesDialog ? null : error, devicesDialog };
}
