import type { Author } from '#domain/documents/envelope.ts';
import type { ErrorBody } from '#domain/problem.ts';
import { joinIssues, type Reason } from '#domain/sync/issue.ts';
import type { OutboxRow } from '#domain/sync/outbox-row.ts';
import { meansLater, type SyncReply } from '#domain/sync/protocol.ts';
import { insist } from '#domain/sync/replay.ts';
import type { UserDb } from './user-db.ts';

/** After this many 500s a change or a picture stops holding up the ones behind it. */
export const MOST_FAILURES = 5;

export interface SettleContext {
  db: UserDb;
  author: Author;
  now: () => number;
}

interface Verdicts {
  /** By key: null for a change that took effect, or its refusal. */
  answered: Map<string, ErrorBody | null>;
  later?: { row: OutboxRow; error: ErrorBody };
}

function judge(sent: OutboxRow[], results: SyncReply['results']): Verdicts {
  const answered: Verdicts['answered'] = new Map();
  for (const [index, { key, status, error: body }] of results.entries()) {
    const row = sent[index];
    if (row?.key !== key) break;
    const error = body ?? { statusCode: status, code: 'refused', message: '' };
    const hopeless = status === 500 && (row.failures ?? 0) + 1 >= MOST_FAILURES;
    if (meansLater(status, error) && !hopeless) return { answered, later: { row, error } };
    answered.set(key, status < 400 ? null : error);
  }
  return { answered };
}

/** Sync rules 9 and 10: moves a document's refused or stranded work to Sync issues. */
async function setAside(
  { db, author, now }: SettleContext,
  documentId: string,
  reason: Reason,
  { answered }: Verdicts,
): Promise<void> {
  const isLost = typeof reason === 'string';
  const waiting = await db.waitingFor(documentId);
  const changes = waiting.filter(({ key }) =>
    isLost ? answered.get(key) !== null : answered.get(key),
  );
  if (changes.length || reason === 'unknown') {
    // The copy is hers alone, so nothing that she did to it is forbidden.
    const by = { author, permission: 'owner' } as const;
    const confirmed = await db.confirmed.get(documentId);
    const serverLostIt = reason === 'unknown';
    // The server knew which blanks someone had cleared. Now a waiting merge must keep them all.
    const writers = { authors: [], fields: {}, merged: serverLostIt };
    let copy = insist(confirmed && { ...confirmed, writers }, waiting, by);
    const seen = copy.failed.find((row) => row.seen)?.seen;
    const asSeen = seen && !serverLostIt && insist(seen, changes, by);
    if (asSeen && !asSeen.incomplete) copy = asSeen;
    const { doc, failed } = copy;
    const fresh = {
      documentId,
      reason,
      changes: changes.map(({ seen: _, ...row }) => row),
      copies: doc ? [doc] : [],
      leftOut: failed.filter((row) => changes.includes(row)).map(({ key }) => key),
      serverLostIt,
      syncedAt: confirmed?.updatedAt,
      at: now(),
    };
    await db.issues.put(joinIssues(await db.issues.get(documentId), fresh, by));
    await db.outbox.bulkDelete(changes.flatMap(({ seq }) => seq ?? []));
  }
  if (isLost) await db.confirmed.delete(documentId);
}

/** Notes the deletions that came after an issue's work, so that its Retry does not undo them. */
async function noteDeletions(db: UserDb, sent: OutboxRow[], { answered }: Verdicts): Promise<void> {
  const taken = sent.filter(({ key, method }) => method === 'DELETE' && answered.get(key) === null);
  if (taken.length === 0) return;
  const ids = [...new Set(taken.map(({ documentId }) => documentId))];
  for (const issue of await db.issues.bulkGet(ids)) {
    if (!issue) continue;
    const since = taken.filter(
      ({ documentId, seq = 0 }) =>
        documentId === issue.documentId && seq > (issue.changes[0]?.seq ?? 0),
    );
    await db.issues.put({ ...issue, deletedSince: [...(issue.deletedSince ?? []), ...since] });
  }
}

/**
 * Sync rule 3: stores a reply's documents and drops its answered changes in one transaction.
 * Resolves to the "later" that ended the batch, if one did.
 */
export async function settle(
  context: SettleContext,
  sent: OutboxRow[],
  reply: SyncReply,
): Promise<ErrorBody | undefined> {
  const { db, now } = context;
  const verdicts = judge(sent, reply.results);
  const { answered, later } = verdicts;
  const troubled = new Map<string, Reason>();
  for (const { key, documentId } of sent) {
    const refusal = answered.get(key);
    if (refusal && !troubled.has(documentId)) troubled.set(documentId, refusal);
  }
  for (const id of reply.removed) troubled.set(id, 'removed');
  for (const id of reply.unknown) troubled.set(id, 'unknown');

  await db.transaction('rw', [...db.confirmed.tables, db.outbox, db.issues, db.times], async () => {
    for (const [documentId, reason] of troubled)
      await setAside(context, documentId, reason, verdicts);
    await noteDeletions(db, sent, verdicts);
    await Promise.all(reply.documents.map((doc) => db.confirmed.put(doc)));
    await db.outbox.bulkDelete(sent.flatMap(({ key, seq }) => (answered.has(key) && seq) || []));
    if (later?.error.statusCode === 500) {
      await db.outbox
        .where({ key: later.row.key })
        .modify({ failures: (later.row.failures ?? 0) + 1 });
    }
    if (!reply.more) await db.times.put({ name: 'lastSync', at: now() });
  });
  return later?.error;
}
