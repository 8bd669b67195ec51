import type { AdminAction, LogDetails } from '#domain/admin/log.ts';
import type { Caller } from '../auth/caller.ts';
import type { Services } from '../services.ts';

export type AdminCall = Services & { caller: Caller };

/** Notes what an Admin did. Inside a transaction, pass it as `db`. */
export async function record(
  { db, caller: { user }, now, newId }: AdminCall,
  action: AdminAction,
  { customerId, ...details }: LogDetails & { customerId?: string } = {},
): Promise<void> {
  const { latest } = await db
    .selectFrom('adminLog')
    .select(({ fn }) => fn.max('createdAt').as('latest'))
    .executeTakeFirstOrThrow();
  await db
    .insertInto('adminLog')
    .values({
      id: newId(),
      // Two actions in one millisecond keep their order.
      createdAt: Math.max(now(), Number(latest) + 1),
      action,
      adminId: user.id,
      adminName: user.name,
      adminEmail: user.email,
      customerId,
      details: JSON.stringify(details),
    })
    .execute();
}

/** Runs `work` in a transaction, so that a change and its line in the log stand or fall together. */
export function inOneStep<C extends AdminCall, T>(
  call: C,
  work: (call: C) => Promise<T>,
): Promise<T> {
  return call.db.transaction().execute((db) => work({ ...call, db }));
}
