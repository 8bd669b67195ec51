import { jsonBytes, limits } from '#domain/limits.ts';
import type { OutboxRow } from '#domain/sync/outbox-row.ts';
import { type Change, FORMAT, type SyncReply, syncReply } from '#domain/sync/protocol.ts';
import type { Api } from './api.ts';
import { isRefusal, Refused, Unreachable } from './http.ts';
import { withReopen } from './reopen.ts';
import type { Journal } from './replica.ts';
import { type Sent, settle, type SettleContext } from './settle.ts';
import { watchForStall } from './stalls.ts';

export interface SyncContext extends SettleContext {
  api: Pick<Api, 'json'>;
  /** A change that is still in it may be queued again. Without it, as in the worker, no key is settled. */
  journal?: Pick<Journal, 'read'>;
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

/** The server is told of settled keys this many at a time, so that it is seldom an extra write. */
const SETTLED_AT_ONCE = 50;

function settledOf({ journal }: SyncContext, keys: string[]): string[] {
  if (!journal || keys.length < SETTLED_AT_ONCE) return [];
  const noted = new Set(journal.read().map(({ key }) => key));
  return keys.filter((key) => !noted.has(key));
}

interface Request extends Sent {
  where: { cursor: string | null; have?: Record<string, string> };
  /** How many changes wait in all. */
  waiting: number;
}

function nextRequest(context: SyncContext): Promise<Request> {
  const { db } = context;
  async function read(): Promise<Request> {
    const [head, waiting, { cursor, settled }] = await Promise.all([
      db.outbox.limit(limits.batchChanges).toArray(),
      db.outbox.count(),
      db.syncMarks(),
    ]);
    return {
      rows: fitting(head),
      settled: waiting ? settledOf(context, settled) : [],
      where: cursor ? { cursor } : { cursor, have: await db.confirmed.tags() },
      waiting,
    };
  }
  return withReopen(db, () =>
    db.transaction('r', [db.outbox, db.marks, ...db.confirmed.tables], read),
  );
}

/** Resolves to undefined if the request must be made again with `have`. */
async function exchange(context: SyncContext, request: Request): Promise<SyncReply | undefined> {
  const { db, api, author } = context;
  const { rows, settled, where } = request;
  const changes = rows.map(toChange);
  const json = {
    userId: author.userId,
    format: FORMAT,
    changes,
    ...where,
    ...(settled[0] && { settled }),
  };
  try {
    const reply = await api.json('/sync', syncReply, { json });
    if (!where.cursor) return reply;
    if (reply.more && reply.documents.length === 0) return undefined;
    // A tab of an older release stores documents without moving the cursor.
    const fit = () =>
      db.transaction('r', db.confirmed.tables, () => db.confirmed.fit(reply.documents));
    return (await withReopen(db, fit)) ? reply : undefined;
  } catch (error) {
    const [first] = rows;
    if (!first || !(isRefusal(error, 400) || isRefusal(error, 413))) throw error;
    // The request as a whole was refused. If one change alone does that, it is that change's answer.
    if (rows.length > 1) return exchange(context, { ...request, rows: [first] });
    const results = [{ key: first.key, status: error.body.statusCode, error: error.body }];
    const reply = await exchange(context, { ...request, rows: [] });
    return reply && { ...reply, results };
  }
}

/**
 * Sends the outbox and takes what the device lacks, until neither is left. It throws for "later".
 * The caller must be the only sender for this user: sync rule 11.
 */
export async function syncAll(context: SyncContext): Promise<void> {
  const { db } = context;
  let request = await nextRequest(context);
  let waitingWhenTold = request.waiting;
  let untold: SyncReply | undefined;
  try {
    for (;;) {
      const [first] = request.rows;
      await context.beforeSend?.(request.rows);
      const reply = await exchange(context, request);
      if (!reply) {
        await withReopen(db, () => db.marks.update('sync', { cursor: null }));
        request = await nextRequest(context);
        continue;
      }
      if (first && first.key !== reply.results[0]?.key) throw new Unreachable();
      const later = await withReopen(db, () => settle(context, request, reply));
      untold = reply;
      if (later && !reply.more) throw new Refused(later);
      request = await nextRequest(context);
      const { waiting } = request;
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
