import { clients } from '#domain/clients/kind.ts';
import type { UserRow } from '../../auth/users.ts';
import { rewrite } from '../../documents/rewrite.ts';
import { listDocuments } from '../../documents/store.ts';
import type { Services } from '../../services.ts';

/** Links a practitioner's record of this address to its account, so that a new address does not part them. */
export async function linkClient(
  services: Services,
  practitionerId: string,
  account: UserRow,
): Promise<void> {
  const records = (await listDocuments(services.db, practitionerId, clients.name)).filter(
    clients.holds,
  );
  if (records.some(({ data }) => data.accountId === account.id)) return;
  const record = records.findLast(({ data }) => !data.accountId && data.email === account.email);
  if (!record) return;
  await rewrite(services, clients, record.id, async ({ data }) =>
    data.email === account.email ? { accountId: account.id } : undefined,
  );
}
