import { kindNamed } from '#domain/documents/registry.ts';
import { groupBy } from '#domain/group-by.ts';
import type { GivenEntity } from '#domain/sharing/share.ts';
import type { Db } from '../../db/schema.ts';
import { personOf } from '../../documents/access.ts';

/** The user's documents, in the trash too, that someone has a share of, a waiting copy of or an invitation to. */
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
    )
    .union(
      own
        .innerJoin('invitations', 'invitations.documentId', 'documents.id')
        .select(['documents.id', 'kind', 'email as userId']),
    );
  const rows = await db
    .selectFrom(given.as('given'))
    .select(['id', 'kind', db.fn.countAll<number>().as('people')])
    .groupBy(['id', 'kind'])
    .orderBy('kind')
    .orderBy('id')
    .execute();
  const following = await own
    .innerJoin('shares', 'shares.documentId', 'documents.id')
    .innerJoin('users', 'users.id', 'shares.userId')
    .where('followed', '=', 1)
    .where('approval', '!=', 'REJECTED')
    .select(['shares.id as shareId', 'documentId', 'userId', 'name', 'email', 'role'])
    .execute();
  const followersOf = groupBy(following, ({ documentId }) => documentId);
  return rows.flatMap(({ id: entityId, kind, people }) => {
    const entityName = kindNamed(kind)?.sharedAs;
    const followers = followersOf
      .get(entityId)
      ?.map((row) => ({ shareId: row.shareId, person: personOf(row.userId, row) }));
    return entityName ? { entityName, entityId, people, followers } : [];
  });
}
