import type { Notifications } from '#domain/sharing/share.ts';
import { kindSharedAs } from '#domain/sharing/shared-kinds.ts';
import { type EntityName, entityNames } from '#domain/sharing/terms.ts';
import type { Db } from '../../db/schema.ts';
import { copiesOfferedTo, sharesHeldBy } from '../../documents/access.ts';

/** For every entity name, how many shares and copies have come since the user last looked. */
export async function unseenCounts(db: Db, userId: string): Promise<Notifications> {
  const count = db.fn.countAll<number>().as('count');
  const shares = sharesHeldBy(db, userId).where('seen', '=', 0);
  const copies = copiesOfferedTo(db, userId).where('seen', '=', 0);
  const rows = await shares
    .select(['kind', count])
    .groupBy('kind')
    .unionAll(copies.select(['kind', count]).groupBy('kind'))
    .execute();
  return entityNames.map((name) => ({
    name,
    count: rows
      .filter(({ kind }) => kind === kindSharedAs(name)?.name)
      .reduce((sum, row) => sum + row.count, 0),
  }));
}

/** Resolves to how many it marked. */
export async function markSeen(db: Db, userId: string, name: EntityName): Promise<number> {
  const kind = kindSharedAs(name);
  if (!kind) return 0;
  let marked = 0;
  for (const table of ['shares', 'copies'] as const) {
    const { numUpdatedRows } = await db
      .updateTable(table)
      .set({ seen: 1 })
      .where('userId', '=', userId)
      .where('seen', '=', 0)
      .where(({ exists, selectFrom }) =>
        exists(
          selectFrom('documents')
            .select('documents.id')
            .whereRef('documents.id', '=', `${table}.documentId`)
            .where('kind', '=', kind.name),
        ),
      )
      .executeTakeFirstOrThrow();
    marked += Number(numUpdatedRows);
  }
  return marked;
}
