import { comments } from '#domain/clients/comments/kind.ts';
import { SOMEONE_ELSE } from '#domain/documents/doer.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import { chunks } from '../db/chunks.ts';
import type { Db } from '../db/schema.ts';

/** The `readerId` of an owner's comment to all. */
export const EVERYONE = '';

/** Notes whom the comments among these new documents are for. Their plans' heads must be stored. */
export async function indexComments(tx: Db, made: Doc[]): Promise<void> {
  for (const some of chunks(made.filter(comments.holds), 100)) {
    const planIds = some.map(({ data }) => data.planId);
    const heads = await tx
      .selectFrom('documents')
      .select(['id', 'ownerId'])
      .where('id', 'in', planIds)
      .execute();
    const rows = some.map(({ id: documentId, ownerId, data: { planId, to } }) => {
      const planOwnerId = heads.find(({ id }) => id === planId)?.ownerId ?? SOMEONE_ELSE;
      return {
        documentId,
        planId,
        readerId: planOwnerId === ownerId ? (to ?? EVERYONE) : planOwnerId,
      };
    });
    await tx.insertInto('comments').values(rows).execute();
  }
}

/** What was written to a deleted user is for nobody. */
export async function forgetReader(tx: Db, userId: string): Promise<void> {
  await tx
    .updateTable('comments')
    .set({ readerId: SOMEONE_ELSE })
    .where('readerId', '=', userId)
    .execute();
}
