import type { ErrorBody } from '#domain/app-error.ts';
import type { Author } from '#domain/documents/envelope.ts';
import { limits } from '#domain/limits.ts';
import { joinIssues, type Reason } from '#domain/sync/issue.ts';
import type { OutboxRow } from '#domain/sync/outbox-row.ts';
import { meansLater, type SyncReply } from '#domain/sync/protocol.ts';
import { replayRestoring } from '#domain/sync/replay.ts';
import type { UserDb } from './user-db.ts';

/** After this many 500s a change or a picture stops holding up the ones behind it. */
export const MOST_FAILURES = 5;

export interface SettleContext {
  db: UserDb;
  author: Author;
  now: () => number;
}

/** What a request carried. */
export interface Sent {
  rows: OutboxRow[];
  settled: string[];
}

interface Answers {
  /** By key: null for a change that took effect, or its refusal. */
  answered: Map<string, ErrorBody | null>;
  later?: { row: OutboxRow; error: ErrorBody };
}

function readAnswers(sent: OutboxRow[], results: SyncReply['results']): Answers {
  const answered: Answers['answered'] = new Map();
  for (const [index, { key, status, error: body }] of results.entries()) {
    const row = sent[index];
    if (row?.key !== key) break;
    const error = body ?? { statusCode: status, code: 'refused', message: '' };
    const keepsFailing = status === 500 && (row.failures ?? 0) + 1 >= MOST_FAILURES;
    if (meansLater(status, error) && !keepsFailing) return { answered, later: { row, error } };
    answered.set(key, status < 400 ? null : error);
  }
  return { answered };
}

/** Sync rules 9 and 10: moves a document's refused or stranded work to Sync issues. */
async function setAside(
  { db, author, now }: SettleContext,
  documentId: string,
  reason: Reason,
  { answered }: Answers,
): Promise<void> {
  const isLost = typeof reason === 'string';
  const waiting = await db.waitingFor(documentId);
  const changes = waiting.filter(({ key }) =>
    isLost ? answered.get(key) !== null : answered.get(key),
  );
  if (changes.length || reason === 'unknown') {
    // The copy is replayed with an owner's rights, so that none of her changes is refused.
    const by = { author, permission: 'owner' } as const;
    const confirmed = await db.confirmed.get(documentId);
    const serverLostIt = reason === 'unknown';
    // Only the server knew which empty fields someone had cleared. It has lost that, so a waiting
    // merge keeps a conflict for each.
    const writers = { authors: [], fields: {}, merged: serverLostIt };
    let copy = replayRestoring(confirmed && { ...confirmed, writers }, waiting, by);
    const seen = copy.failed.find((row) => row.seen)?.seen;
    const asSeen = seen && !serverLostIt && replayRestoring(seen, changes, by);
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
async function noteDeletions(db: UserDb, sent: OutboxRow[], { answered }: Answers): Promise<void> {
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

async function mark(
  db: UserDb,
  { rows, settled: told }: Sent,
  { answered }: Answers,
  { cursor = null }: SyncReply,
): Promise<void> {
  // Read again, since a change may have been saved to a file while it was on its way.
  const done = await db.outbox.bulkGet(
    rows.flatMap(({ key, seq }) => (answered.has(key) && seq) || []),
  );
  const marks = await db.syncMarks();
  const untold = marks.settled.filter((key) => !told.includes(key));
  const fresh = done.flatMap((row) => (row && !row.isInFile ? row.key : []));
  await db.marks.put({
    ...marks,
    cursor,
    settled: [...untold, ...fresh].slice(-limits.settledKeys),
  });
}

/**
 * Sync rule 3: stores a reply's documents and drops its answered changes in one transaction.
 * Resolves to the "later" that ended the batch, if one did.
 */
export async function settle(
  context: SettleContext,
  request: Sent,
  reply: SyncReply,
): Promise<ErrorBody | undefined> {
  const { db, now } = context;
  const sent = request.rows;
  const answers = readAnswers(sent, reply.results);
  const { answered, later } = answers;
  const reasons = new Map<string, Reason>();
  for (const { key, documentId } of sent) {
    const refusal = answered.get(key);
    if (refusal && !reasons.has(documentId)) reasons.set(documentId, refusal);
  }
  for (const id of reply.removed) reasons.set(id, 'removed');
  for (const id of reply.unknown) reasons.set(id, 'unknown');

  const stores = [...db.confirmed.tables, db.outbox, db.issues, db.times, db.marks];
  await db.transaction('rw', stores, async () => {
    await mark(db, request, answers, reply);
    for (const [documentId, reason] of reasons)
      await setAside(context, documentId, reason, answers);
    await noteDeletions(db, sent, answers);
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
