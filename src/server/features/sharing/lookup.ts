import { notFound } from '#domain/app-error.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import type { Db } from '../../db/schema.ts';
import { readAnyDocument } from '../../documents/access.ts';

/** The document that this share gives this user, or a 404. */
export async function documentOfShare(db: Db, userId: string, shareId: string): Promise<Doc> {
  if (shareId.includes('\0')) throw notFound();
  const share = await db
    .selectFrom('shares')
    .select('documentId')
    .where('id', '=', shareId)
    .where('userId', '=', userId)
    .executeTakeFirst();
  if (!share) throw notFound();
  return readAnyDocument(db, userId, share.documentId);
}
