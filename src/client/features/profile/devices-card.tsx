import { Trans, useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { useCall } from '#client/data/use-call.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Card } from '#client/ui/layout.tsx';
import { ErrorList } from '#client/ui/notice.tsx';
import { DeviceList } from '#client/widgets/accounts/device-list.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { signedInDevice } from '#domain/accounts/sign-in.ts';

export function DevicesCard(): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const devices = useQuery({
    queryKey: ['devices'],
    queryFn: () => api.json('/user/me/devices', v.array(signedInDevice)),
    staleTime: 0,
  });
  const call = useCall();
  const logOut = (id: string): void =>
    call.run(() =>
      api
        .json(`/user/me/devices/${id}`, v.object({}), { method: 'DELETE' })
        .finally(devices.refetch),
    );
  return (
    <Card aria-label={t`Your devices`}>
      <h2>
        <Trans>Your devices</Trans>
      </h2>
      {devices.data ? (
        <DeviceList devices={devices.data} busy={call.busy} onLogOut={logOut} />
      ) : (
        <LoadState read={devices} />
      )}
      {call.lines && <ErrorList lines={call.lines} />}
    </Card>
  );
}
