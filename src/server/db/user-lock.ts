import type { Db } from './schema.ts';

/**
 * Runs `work` in a transaction that has this user to itself, on any number of instances. Rules over
 * all that a user has (keys, devices, counts, unique names) rely on it. Take it before other locks.
 */
export function withUserLock<T>(db: Db, userId: string, work: (tx: Db) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (tx) => {
    await tx.selectFrom('users').select('id').where('id', '=', userId).forNoKeyUpdate().execute();
    return work(tx);
  });
}
