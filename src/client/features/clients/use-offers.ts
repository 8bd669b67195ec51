import { useQuery } from '@tanstack/react-query';
import * as v from 'valibot';
import { useWorkspace } from '#client/data/use-workspace.ts';
import type { RosterEntry } from '#domain/clients/roster.ts';
import { type SentOffer, sentOffer } from '#domain/sharing/share.ts';

/** The copies and invitations that she has sent. Offline, the list as it last was. */
export function useOffers(): SentOffer[] {
  const { api } = useWorkspace();
  const { data } = useQuery({
    queryKey: ['shares', 'sent'],
    queryFn: () => api.json('/shared/copies/sent', v.array(sentOffer)),
    staleTime: 0,
  });
  return data ?? [];
}

export function offersTo({ email, record }: RosterEntry, offers: SentOffer[]): SentOffer[] {
  const accountId = record?.data.accountId;
  return offers.filter((one) => one.email === email || (accountId && one.accountId === accountId));
}

/** A linked account's address may have changed since her record was made. */
export function addressOf(entry: RosterEntry, offers: SentOffer[]): string | null {
  const accountId = entry.record?.data.accountId;
  return (accountId && offers.find((one) => one.accountId === accountId)?.email) || entry.email;
}
