import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Card } from '#client/ui/layout.tsx';
import { DeviceList } from '#client/widgets/accounts/device-list.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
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
  const logOut = useMutation({
    mutationFn: (id: string) =>
      api.json(`/user/me/devices/${id}`, v.object({}), { method: 'DELETE' }),
    onSettled: () => devices.refetch(),
  });
  return (
    <Card aria-label={t`Your devices`}>
      <h2>
        <Trans>Your devices</Trans>
      </h2>
      {devices.data ? (
        <DeviceList devices={devices.data} busy={logOut.isPending} onLogOut={logOut.mutate} />
      ) : (
        <LoadState read={devices} />
      )}
      <Failure error={logOut.error} />
    </Card>
  );
}
