import { sql } from 'kysely';
import type { SharedWith } from '#domain/sharing/share.ts';
import type { Db } from '../../db/schema.ts';
import { personOf } from '../../documents/access.ts';
import { copyEntryOf, personWithId, sharedEntryOf } from './entries.ts';
import { checkReader, type Entity, headOf } from './locks.ts';
import { invitationOf } from './offers.ts';

type Round = Pick<
  SharedWith,
  'lastSharedByAdminToAllCount' | 'lastSharedByAdminToAllTimestamp' | 'acceptanceRate'
>;

const noRound: Round = {
  lastSharedByAdminToAllCount: 0,
  lastSharedByAdminToAllTimestamp: null,
  acceptanceRate: 0,
};

/** Where no approval is needed, a share counts as accepted for as long as it is kept. */
async function lastRound(db: Db, documentId: string): Promise<Round> {
  const round = await db
    .selectFrom('shareRounds')
    .select(['reached', 'createdAt'])
    .select((select) =>
      select
        .selectFrom('shares')
        .select(select.fn.countAll<number>().as('count'))
        .where('shares.documentId', '=', documentId)
        .whereRef('roundId', '=', 'shareRounds.id')
        .where('approval', 'in', ['NO_NEED', 'APPROVED'])
        .as('accepted'),
    )
    .where('documentId', '=', documentId)
    .executeTakeFirst();
  if (!round) return noRound;
  const { reached, accepted, createdAt } = round;
  return {
    lastSharedByAdminToAllCount: reached,
    lastSharedByAdminToAllTimestamp: createdAt,
    acceptanceRate: reached && Math.round(((accepted ?? 0) / reached) * 10_000) / 100,
  };
}

/**
 * Who has an entity, newest first. A recipient is told of herself alone. `search` is part of an
 * address, in lower case.
 */
export async function sharedWithOf(
  db: Db,
  userId: string,
  entity: Entity,
  { search = '', limit = Number.MAX_SAFE_INTEGER }: { search?: string; limit?: number },
): Promise<SharedWith> {
  const head = await headOf(db, entity.entityId);
  await checkReader(db, userId, head, entity);
  const isOwner = head.ownerId === userId;
  const owner = await personWithId(db, head.ownerId);
  const pattern = `%${search.replace(/[!%_]/g, '!$&')}%`;
  const matches = sql<boolean>`users.email like ${pattern} escape '!'`;
  const count = db.fn.countAll<number>().as('count');

  const shares = db
    .selectFrom('shares')
    .where('documentId', '=', head.id)
    .$if(!isOwner, (query) => query.where('userId', '=', userId));
  const shareRows = await shares
    .innerJoin('users', 'users.id', 'shares.userId')
    .selectAll('shares')
    .select(['name', 'email', 'role'])
    .where(matches)
    .orderBy('shares.createdAt', 'desc')
    .orderBy('email')
    .limit(limit)
    .execute();
  const ofShares = {
    sharedItems: shareRows.map((row) =>
      sharedEntryOf(row, head, { owner, accessor: personOf(row.userId, row) }),
    ),
    sharedCount: (await shares.select(count).executeTakeFirstOrThrow()).count,
  };
  if (!isOwner) return { ...ofShares, sentCopies: [], copiesCount: 0, ...noRound };

  const copies = db.selectFrom('copies').where('documentId', '=', head.id);
  const copyRows = await copies
    .innerJoin('users', 'users.id', 'copies.userId')
    .selectAll('copies')
    .select(['name', 'email', 'role'])
    .where(matches)
    .orderBy('copies.createdAt', 'desc')
    .orderBy('email')
    .orderBy('copies.id')
    .limit(limit)
    .execute();
  const invited = await db
    .selectFrom('invitations')
    .selectAll()
    .where('documentId', '=', head.id)
    .orderBy('email')
    .execute();
  const invitations = invited.filter(({ email }) => email.includes(search)).map(invitationOf);
  return {
    ...ofShares,
    invitations: invitations.length ? invitations : undefined,
    sentCopies: copyRows.map((row) =>
      copyEntryOf(row, head, { owner, accessor: personOf(row.userId, row) }),
    ),
    copiesCount: (await copies.select(count).executeTakeFirstOrThrow()).count,
    ...(await lastRound(db, head.id)),
  };
}
