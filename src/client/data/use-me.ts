import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { usePicked } from '#client/state/use-store.ts';
import { hasPortalAccess, type User, user } from '#domain/accounts/user.ts';
import { useNow } from './use-now.ts';
import { useWorkspace } from './use-workspace.ts';

/** The signed-in user. Offline, her last known profile. */
export function useMe(): User {
  const { api, account } = useWorkspace();
  return useQuery({
    queryKey: ['me'],
    queryFn: () => api.json('/user/me', user),
    initialData: account.user,
    initialDataUpdatedAt: 0,
  }).data;
}

/** Whether the portal is open to her. A refusal by the server, or its end, asks for the profile again. */
export function usePortalAccess(): boolean {
  const { loop, queries } = useWorkspace();
  const refused = usePicked(
    loop.state,
    ({ obstacle }) => typeof obstacle === 'object' && obstacle.cause === 'subscription',
  );
  useEffect(() => {
    if (!refused) return undefined;
    const recheck = (): void => void queries.invalidateQueries({ queryKey: ['me'] });
    recheck();
    return recheck;
  }, [refused, queries]);
  return hasPortalAccess(useMe(), useNow());
}
