import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { usePicked } from '#client/state/use-store.ts';
import { hasPortalAccess, type User, user } from '#domain/accounts/user.ts';
import { isRenewalDue } from '#domain/billing/term.ts';
import { useNow } from './use-now.ts';
import { useWorkspace } from './use-workspace.ts';

const PENDING_POLL_MS = 30_000;

function useProfile(): { data: User; dataUpdatedAt: number } {
  const { api, account } = useWorkspace();
  return useQuery({
    queryKey: ['me'],
    queryFn: () => api.json('/user/me', user),
    initialData: account.user,
    initialDataUpdatedAt: 0,
    // A poke brings an order's outcome or a renewal at once. This is for networks that hold pokes back.
    refetchInterval: ({ state: { data } }) =>
      data?.pendingOrder || data?.subscriptionStatus === 'expired' ? PENDING_POLL_MS : false,
  });
}

/** The signed-in user. Offline, her last known profile. */
export function useMe(): User {
  return useProfile().data;
}

/** The function that reads the profile again, after a call that changed it. */
export function useRefreshMe(): () => Promise<void> {
  const { queries } = useWorkspace();
  return () => queries.invalidateQueries({ queryKey: ['me'] });
}

export function useRenewalDue(): boolean {
  const { subscription, isAdmin } = useMe();
  const now = useNow();
  return !isAdmin && subscription !== null && isRenewalDue(Date.parse(subscription.endDate), now);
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
  const { data, dataUpdatedAt } = useProfile();
  return hasPortalAccess(data, useNow(), dataUpdatedAt);
}
