import { isEmailAddress } from '#domain/accounts/profile.ts';
import { notFound } from '#domain/app-error.ts';
import { hashOf, invalidToken, newToken } from '../../auth/link-tokens.ts';
import type { Db, Tables } from '../../db/schema.ts';
import { lockHeads } from '../../documents/store.ts';
import type { Services } from '../../services.ts';
import { dropUnusedContents, waitingCopies } from './copy-contents.ts';
import type { Offer } from './tables.ts';

type Invitation = Tables['invitations'];

/** Of these addresses, those with no account that an invitation to this document can reach, or has. */
export async function sortStrangers(
  db: Db,
  documentId: string,
  addresses: string[],
): Promise<{ fresh: string[]; waiting: string[] }> {
  const emails = [...new Set(addresses)].filter(isEmailAddress);
  if (emails.length === 0) return { fresh: [], waiting: [] };
  const hashes = emails.map(hashOf);
  const users = await db.selectFrom('users').select('email').where('email', 'in', emails).execute();
  const refused = await db
    .selectFrom('invitees')
    .select('emailHash')
    .where('emailHash', 'in', hashes)
    .where('refused', '=', 1)
    .execute();
  const invited = await db
    .selectFrom('invitations')
    .select('email')
    .where('documentId', '=', documentId)
    .where('emailHash', 'in', hashes)
    .execute();
  const waiting = invited.map(({ email }) => email);
  const taken = new Set([...users.map(({ email }) => email), ...waiting]);
  const closed = new Set(refused.map(({ emailHash }) => emailHash));
  return { fresh: emails.filter((one) => !taken.has(one) && !closed.has(hashOf(one))), waiting };
}

export async function addInvitations(
  tx: Db,
  offer: Offer,
  emails: string[],
  newId: () => string,
): Promise<void> {
  if (emails.length === 0) return;
  const rows = emails.map((email) => ({ id: newId(), email, emailHash: hashOf(email), ...offer }));
  await tx.insertInto('invitations').values(rows).execute();
  const invitees = rows
    .map(({ emailHash }) => ({ emailHash, token: newToken(), refused: 0, mailedAt: 0 }))
    // In one order, so that two senders cannot deadlock.
    .sort((a, b) => (a.emailHash < b.emailHash ? -1 : 1));
  await tx
    .insertInto('invitees')
    .values(invitees)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Removes each invitation under its document's lock. `replace` may put something in its place. */
async function endInvitations(
  { db, pokes }: Services,
  invitations: Pick<Invitation, 'id' | 'documentId'>[],
  replace?: (tx: Db, row: Invitation, senderId: string) => Promise<void>,
): Promise<void> {
  for (const { id, documentId } of invitations) {
    const senders = await db.transaction().execute(async (tx) => {
      const [head] = await lockHeads(tx, [documentId], 'wait');
      const ended = tx.deleteFrom('invitations').where('id', '=', id).returningAll();
      const row = await ended.executeTakeFirst();
      if (!head || !row) return [];
      await replace?.(tx, row, head.ownerId);
      await dropUnusedContents(tx, documentId);
      return [head.ownerId];
    });
    await pokes.send(senders, undefined, 'account');
  }
}

/** Turns the invitations of those of these addresses that now have an account into waiting copies. */
export async function claimInvitations(services: Services, emails: string[]): Promise<void> {
  if (emails.length === 0) return;
  const found = await services.db
    .selectFrom('invitations')
    .innerJoin('users', 'users.email', 'invitations.email')
    .select(['invitations.id', 'documentId', 'users.id as userId'])
    .where('emailHash', 'in', emails.map(hashOf))
    .execute();
  for (const { userId, ...invitation } of found) {
    await endInvitations(services, [invitation], async (tx, row, senderId) => {
      const { email: _, emailHash: _hash, ...offer } = row;
      // An account that moves to an invited address may be the sender's, or have the offer already.
      const had = waitingCopies(tx, row.documentId).select('id').where('userId', '=', userId);
      if (userId === senderId || (await had.executeTakeFirst())) return;
      const copy = { ...offer, userId, approval: 'NEEDS_APPROVAL', seen: 0 } as const;
      await tx.insertInto('copies').values(copy).execute();
    });
  }
}

export async function withdrawInvitation(
  services: Services,
  userId: string,
  id: string,
): Promise<void> {
  if (id.includes('\0')) throw notFound();
  const found = await services.db
    .selectFrom('invitations')
    .innerJoin('documents', 'documents.id', 'invitations.documentId')
    .select(['invitations.id', 'documentId'])
    .where('invitations.id', '=', id)
    .where('ownerId', '=', userId)
    .execute();
  if (found.length === 0) throw notFound();
  await endInvitations(services, found);
}

/** Ends an address's invitations, and stops all later ones. Only a hash of the address stays. */
export async function refuseInvitations(services: Services, token: string): Promise<void> {
  const { db } = services;
  const invitee = await db
    .updateTable('invitees')
    .set({ refused: 1 })
    .where('token', '=', token)
    .returning('emailHash')
    .executeTakeFirst();
  if (!invitee) throw invalidToken();
  const hers = db.selectFrom('invitations').where('emailHash', '=', invitee.emailHash);
  await endInvitations(services, await hers.select(['id', 'documentId']).execute());
}
