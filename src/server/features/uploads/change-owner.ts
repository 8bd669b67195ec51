import type { Db } from '../../db/schema.ts';
import type { Lately } from '../../documents/find-text.ts';
import { documentsNamingUploads } from './naming.ts';

/** For each of her pictures that another person's document names, one such person. */
export async function findNewOwners(
  db: Db,
  userId: string,
  only?: Lately,
): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('uploads')
    .select('id')
    .where('ownerId', '=', userId)
    .where('purpose', '=', 'picture')
    .execute();
  const hers = new Set(rows.map(({ id }) => id));
  const newOwners = new Map<string, string>();
  if (!hers.size) return newOwners;
  for await (const { ownerId, uploadIds } of documentsNamingUploads(db, only)) {
    if (ownerId === userId) continue;
    for (const id of uploadIds) if (hers.has(id)) newOwners.set(id, ownerId);
  }
  return newOwners;
}

/** Gives each picture to its new owner, unless that account is gone. Its address stays. */
export async function changeOwners(tx: Db, newOwners: Map<string, string>): Promise<void> {
  for (const [id, ownerId] of newOwners) {
    await tx
      .updateTable('uploads')
      .set({ ownerId })
      .where('id', '=', id)
      .where(({ exists, selectFrom }) =>
        exists(selectFrom('users').select('users.id').where('users.id', '=', ownerId)),
      )
      .execute();
  }
}
