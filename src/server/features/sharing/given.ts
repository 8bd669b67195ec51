import { kindNamed } from '#domain/documents/registry.ts';
import type { GivenEntity } from '#domain/sharing/share.ts';
import type { Db } from '../../db/schema.ts';

/** The user's documents, in the trash too, that someone has a share of or a waiting copy of. */
export async function givenBy(db: Db, ownerId: string): Promise<GivenEntity[]> {
  const own = db.selectFrom('documents').where('ownerId', '=', ownerId);
  const columns = ['documents.id', 'kind', 'userId'] as const;
  const given = own
    .innerJoin('shares', 'shares.documentId', 'documents.id')
    .where('approval', '!=', 'REJECTED')
    .select(columns)
    .union(
      own
        .innerJoin('copies', 'copies.documentId', 'documents.id')
        .where('approval', '=', 'NEEDS_APPROVAL')
        .select(columns),
    );
  const rows = await db
    .selectFrom(given.as('given'))
    .select(['id', 'kind', db.fn.countAll<number>().as('people')])
    .groupBy(['id', 'kind'])
    .orderBy('kind')
    .orderBy('id')
    .execute();
  return rows.flatMap(({ id: entityId, kind, people }) => {
    const entityName = kindNamed(kind)?.sharedAs;
    return entityName ? { entityName, entityId, people } : [];
  });
}
