import { type Exchange, MOST_EXCHANGES } from '#domain/assistant/exchange.ts';
import type { Db } from '../../db/schema.ts';
import { withUserLock } from '../../db/user-lock.ts';
import type { ExchangeRow } from './tables.ts';

/** A question that no stream came for in this time was given up. */
const WAITS_MS = 60_000;

/** Oldest first. */
export async function readThread(db: Db, userId: string): Promise<Exchange[]> {
  const rows = await db
    .selectFrom('assistantExchanges')
    .selectAll()
    .where('userId', '=', userId)
    .orderBy('position')
    .execute();
  return rows.map((row) => ({ ...row, cut: row.status === 'cut' }));
}

export async function clearThread(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('assistantExchanges').where('userId', '=', userId).execute();
}

export function addQuestion(
  db: Db,
  row: Omit<ExchangeRow, 'position' | 'answer' | 'status'>,
): Promise<void> {
  return withUserLock(db, row.userId, async (tx) => {
    const last = await tx
      .selectFrom('assistantExchanges')
      .select('position')
      .where('userId', '=', row.userId)
      .orderBy('position', 'desc')
      .limit(1)
      .executeTakeFirst();
    const position = (last?.position ?? 0) + 1;
    await tx
      .insertInto('assistantExchanges')
      .values({ ...row, position, answer: null, status: 'waiting' })
      .execute();
    await tx
      .deleteFrom('assistantExchanges')
      .where('userId', '=', row.userId)
      .where('position', '<=', position - MOST_EXCHANGES)
      .execute();
  });
}

/** Takes the named question, or else the newest that waits. Of several streams, only one gets it. */
export async function takeQuestion(
  db: Db,
  userId: string,
  id: string | undefined,
  now: number,
): Promise<ExchangeRow | undefined> {
  const waiting = db
    .selectFrom('assistantExchanges')
    .select('id')
    .where('userId', '=', userId)
    .where('status', '=', 'waiting');
  const wanted = id
    ? waiting.where('id', '=', id)
    : waiting.where('createdAt', '>', now - WAITS_MS);
  const found = await wanted.orderBy('position', 'desc').limit(1).executeTakeFirst();
  if (!found) return undefined;
  return db
    .updateTable('assistantExchanges')
    .set({ status: 'taken' })
    .where('id', '=', found.id)
    .where('status', '=', 'waiting')
    .returningAll()
    .executeTakeFirst();
}

/** A question with no answer at all is removed, so that asking again does not repeat it. */
export async function keepAnswer(
  db: Db,
  id: string,
  outcome: Pick<ExchangeRow, 'answer' | 'source' | 'status'>,
): Promise<void> {
  if (outcome.answer)
    await db.updateTable('assistantExchanges').set(outcome).where('id', '=', id).execute();
  else await db.deleteFrom('assistantExchanges').where('id', '=', id).execute();
}
