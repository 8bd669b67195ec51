import { sql } from 'kysely';
import {
  type RatedItem,
  type RatedKind,
  type Rating,
  RATINGS_PER_PAGE,
  type RatingSummary,
} from '#domain/listening/ratings/rating.ts';
import type { Db } from '../../../db/schema.ts';

/** A page of an item's ratings: the reader's own first, then the latest. */
export async function readRatings(
  db: Db,
  readerId: string,
  { entityName, entityId }: RatedItem,
  page: number,
): Promise<Rating[]> {
  const rows = await db
    .selectFrom('ratings')
    .innerJoin('users', 'users.id', 'ratings.userId')
    .select(['ratings.id', 'userId', 'rating', 'description', 'ratings.updatedAt'])
    .select(['users.name', 'users.picture'])
    .where('entityName', '=', entityName)
    .where('entityId', '=', entityId)
    .orderBy(sql`case when ratings.user_id = ${readerId} then 0 else 1 end`)
    .orderBy('ratings.updatedAt', 'desc')
    .orderBy('ratings.id')
    .limit(RATINGS_PER_PAGE)
    .offset((page - 1) * RATINGS_PER_PAGE)
    .execute();
  return rows.map(({ userId, name, picture, updatedAt, ...row }) => ({
    ...row,
    entityName,
    entityId,
    user: { name, picture },
    isMine: userId === readerId,
    updatedAt: new Date(updatedAt).toISOString(),
  }));
}

export async function readOwnRating(
  db: Db,
  userId: string,
  item: RatedItem,
): Promise<Rating | null> {
  const [first] = await readRatings(db, userId, item, 1);
  return first?.isMine ? first : null;
}

/** Of every item of a kind that has been rated. */
export async function readSummaries(
  db: Db,
  readerId: string,
  entityName: RatedKind,
): Promise<RatingSummary[]> {
  const ofKind = db.selectFrom('ratings').where('entityName', '=', entityName);
  const totals = await ofKind
    .select(({ fn }) => [
      'entityId',
      fn.sum<number>('rating').as('sum'),
      fn.countAll<number>().as('count'),
    ])
    .groupBy('entityId')
    .orderBy('entityId')
    .execute();
  const own = await ofKind
    .select(['entityId', 'rating', 'description'])
    .where('userId', '=', readerId)
    .execute();
  const mine = new Map(own.map(({ entityId, ...stated }) => [entityId, stated]));
  return totals.map(({ entityId, sum, count }) => ({
    entityId,
    totalRating: Math.round((100 * sum) / count) / 100,
    totalCount: count,
    mine: mine.get(entityId) ?? null,
  }));
}
