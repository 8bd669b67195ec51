import { jsonBytes, limits } from '#domain/limits.ts';
import type { OutboxRow } from '#domain/sync/outbox-row.ts';
import { type Change, FORMAT, type SyncReply, syncReply } from '#domain/sync/protocol.ts';
import type { Api } from './api.ts';
import { isRefusal, Refused, Unreachable } from './http.ts';
import { withReopen } from './reopen.ts';
import { settle, type SettleContext } from './settle.ts';
import { watchForStall } from './stalls.ts';

export interface SyncContext extends SettleContext {
  api: Pick<Api, 'json'>;
  /** Awaited before each request, with the changes that it will carry. */
  beforeSend?: (changes: OutboxRow[]) => Promise<void>;
  /** Called after a reply has been stored. A long queue tells only each time that it has halved. */
  onStored?: (reply: SyncReply) => void;
}

function toChange({ key, method, path, body }: OutboxRow): Change {
  return { key, method, path, body };
}

/** As much of the outbox's head as one request holds: always at least one change. */
function fitting(head: OutboxRow[]): OutboxRow[] {
  let bytes = 1;
  return head.filter((row, index) => {
    bytes += jsonBytes(toChange(row)) + 1;
    return index === 0 || bytes <= limits.batchBytes;
  });
}

async function exchange(
  context: SyncContext,
  rows: OutboxRow[],
  have: Record<string, string>,
): Promise<SyncReply> {
  const json = { userId: context.author.userId, format: FORMAT, changes: rows.map(toChange), have };
  try {
    return await context.api.json('/sync', syncReply, { json });
  } catch (error) {
    const [first] = rows;
    if (!first || !(isRefusal(error, 400) || isRefusal(error, 413))) throw error;
    // The request as a whole was refused. If one change alone does that, it is that change's answer.
    if (rows.length > 1) return exchange(context, [first], have);
    const results = [{ key: first.key, status: error.body.statusCode, error: error.body }];
    return { ...(await exchange(context, [], have)), results };
  }
}

/**
 * Sends the outbox and takes what the device lacks, until neither is left. It throws for "later".
 * The caller must be the only sender for this user: sync rule 11.
 */
export async function syncAll(context: SyncContext): Promise<void> {
  const { db } = context;
  const read = (): Promise<[OutboxRow[], Record<string, string>, number]> =>
    db.transaction('r', [db.outbox, ...db.confirmed.tables], () =>
      Promise.all([
        db.outbox.limit(limits.batchChanges).toArray(),
        db.confirmed.tags(),
        db.outbox.count(),
      ]),
    );
  let [head, have, waiting] = await withReopen(db, read);
  let waitingWhenTold = waiting;
  let untold: SyncReply | undefined;
  try {
    for (;;) {
      const sent = fitting(head);
      await context.beforeSend?.(sent);
      const reply = await exchange(context, sent, have);
      if (sent[0] && sent[0].key !== reply.results[0]?.key) throw new Unreachable();
      const later = await withReopen(db, () => settle(context, sent, reply));
      untold = reply;
      if (later && !reply.more) throw new Refused(later);
      [head, have, waiting] = await withReopen(db, read);
      // Listeners replay the whole outbox, so notifying them after every batch would be quadratic.
      if (reply.more || waiting < limits.batchChanges || waiting <= waitingWhenTold / 2) {
        [untold, waitingWhenTold] = [undefined, waiting];
        context.onStored?.(reply);
      }
      if (!reply.more && waiting === 0) return;
    }
  } finally {
    if (untold) context.onStored?.(untold);
  }
}

/** Longer than another sender waits for a server that does not answer. */
const LOCK_STALL_MS = 40_000;

/** Tabs and the worker take turns through one Web Lock. */
export async function syncInTurn(locks: LockManager, context: SyncContext): Promise<void> {
  const endWatch = watchForStall(LOCK_STALL_MS);
  await locks
    .request(`sync ${context.db.name}`, () => {
      endWatch();
      return syncAll(context);
    })
    .finally(endWatch);
}

/** The Background Sync tag under which the worker sends what waits. */
export const BACKGROUND_SYNC_TAG = 'masar-outbox';
