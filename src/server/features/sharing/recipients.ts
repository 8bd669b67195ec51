import { msg } from '@lingui/core/macro';
import { AppError } from '#domain/app-error.ts';
import type { BulkResult } from '#domain/sharing/share.ts';
import type { Db } from '../../db/schema.ts';
import type { Head } from './locks.ts';

/** What a call that gives a document to several people did, and whom it must tell. */
export interface Giving<Result = BulkResult> {
  result: Result;
  userIds: string[];
}

/**
 * Sorts addresses into those of new recipients, those of people who have it, and the rest. The
 * owner's own is among the rest. With nobody in the first two it throws a 404, unless `mayBeNobody`.
 */
export async function sortRecipients(
  tx: Db,
  { ownerId }: Head,
  addresses: string[],
  havingIt: (userIds: string[]) => Promise<{ userId: string }[]>,
  mayBeNobody = false,
): Promise<Giving> {
  const emails = [...new Set(addresses)];
  const users = await tx
    .selectFrom('users')
    .select(['id', 'email'])
    .where('email', 'in', emails)
    .where('id', '!=', ownerId)
    .execute();
  if (users.length === 0 && !mayBeNobody) {
    throw new AppError(404, 'noValidUsers', msg`No valid users found for sharing`);
  }
  const idOf = new Map(users.map(({ id, email }) => [email, id]));
  const holders = users.length ? await havingIt([...idOf.values()]) : [];
  const have = new Set(holders.map(({ userId }) => userId));
  const hasIt = (email: string): boolean => have.has(idOf.get(email) ?? '');
  const fresh = emails.filter((email) => idOf.has(email) && !hasIt(email));
  return {
    userIds: fresh.flatMap((email) => idOf.get(email) ?? []),
    result: {
      validAccessorEmails: fresh,
      alreadySharedAccessorEmails: emails.filter(hasIt),
      invalidAccessorEmails: emails.filter((email) => !idOf.has(email)),
    },
  };
}
