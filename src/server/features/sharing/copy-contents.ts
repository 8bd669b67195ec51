import type { Db } from '../../db/schema.ts';

export function waitingCopies(tx: Db, documentId: string) {
  return tx
    .selectFrom('copies')
    .where('copies.documentId', '=', documentId)
    .where('approval', '=', 'NEEDS_APPROVAL');
}

/** Removes what was kept of a locked document for offers that no longer wait. */
export async function dropUnusedContents(tx: Db, documentId: string): Promise<void> {
  const invited = tx.selectFrom('invitations').where('invitations.documentId', '=', documentId);
  await tx
    .deleteFrom('copyContents')
    .where('documentId', '=', documentId)
    .where('version', 'not in', waitingCopies(tx, documentId).select('copies.version'))
    .where('version', 'not in', invited.select('invitations.version'))
    .execute();
}
