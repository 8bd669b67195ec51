import type { SentOffer } from '#domain/sharing/share.ts';
import type { Db, Tables } from '../../db/schema.ts';
import { termsIn } from './entries.ts';

export function invitationOf(row: Tables['invitations']): SentOffer {
  const { id, email, createdAt } = row;
  const unanswered = { status: 'INVITED', accountId: null, acceptedAs: null } as const;
  return { id, email, ...termsIn(row), ...unanswered, createdAt };
}

/** The copies and invitations that a user has sent of her documents outside the trash, newest first. */
export async function offersSentBy(db: Db, ownerId: string): Promise<SentOffer[]> {
  const own = db
    .selectFrom('documents')
    .where('ownerId', '=', ownerId)
    .where('deletedAt', 'is', null);
  const invitations = await own
    .innerJoin('invitations', 'invitations.documentId', 'documents.id')
    .selectAll('invitations')
    .execute();
  const copies = await own
    .innerJoin('copies', 'copies.documentId', 'documents.id')
    .innerJoin('users', 'users.id', 'copies.userId')
    .selectAll('copies')
    .select('email')
    .execute();
  const sent = copies.map((row): SentOffer => {
    const { id, email, userId: accountId, approval: status, acceptedAs, createdAt } = row;
    return { id, email, ...termsIn(row), status, accountId, acceptedAs, createdAt };
  });
  return [...invitations.map(invitationOf), ...sent].sort((a, b) => b.createdAt - a.createdAt);
}
