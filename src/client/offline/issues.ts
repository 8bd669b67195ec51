import { carried, OWNER } from '#domain/documents/doer.ts';
import type { Author } from '#domain/documents/envelope.ts';
import { builtInId, isBuiltIn } from '#domain/documents/kind.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { renameDoers } from '#domain/documents/rename-doers.ts';
import { carryCopy } from '#domain/sync/carry-copy.ts';
import { afterCopy, canKeepCopy, isAboutShared, type Issue } from '#domain/sync/issue.ts';
import { type OutboxRow, toOutboxRow } from '#domain/sync/outbox-row.ts';
import { replay } from '#domain/sync/replay.ts';
import { mergeCalls, retryCalls } from '#domain/sync/retry.ts';
import { withReopen } from './reopen.ts';
import type { UserDb } from './user-db.ts';
import { permissionIn } from './views.ts';

export type Resolution = 'retry' | 'copy' | 'discard';

interface IssueContext {
  db: UserDb;
  author: Author;
  now: () => number;
  newId: () => string;
}

/** After a server was replaced, a built-in document's id is new. */
function builtInFor({ author }: IssueContext, { copies: [copy] }: Issue): string | undefined {
  const kind = copy && kindNamed(copy.kind);
  return kind && isBuiltIn(copy) ? builtInId(kind, author.userId) : undefined;
}

function copyRows({ author, now, newId }: IssueContext, issue: Issue): OutboxRow[] | undefined {
  if (!canKeepCopy(issue)) return undefined;
  return issue.copies.flatMap((doc) => {
    const documentId = newId();
    const ids = new Map<string, string>();
    const idFor = (id: string): string => {
      const fresh = ids.get(id) ?? newId();
      ids.set(id, fresh);
      return fresh;
    };
    const hers = renameDoers(doc, carried(isAboutShared(issue) ? author.userId : OWNER, OWNER));
    return carryCopy({ ...hers, deletedAt: null }, documentId, idFor).map((call) =>
      toOutboxRow({ ...call, at: now() }, { key: newId(), documentId, doc }),
    );
  });
}

async function rowsFor(
  context: IssueContext,
  issue: Issue,
  way: 'retry' | 'copy',
): Promise<OutboxRow[] | undefined> {
  const { db, author, now, newId } = context;
  const builtIn = builtInFor(context, issue);
  if (way === 'copy' && !builtIn) return copyRows(context, issue);
  const documentId = builtIn ?? issue.documentId;
  const confirmed = await db.confirmed.get(documentId);
  const waiting = await db.waitingFor(documentId);
  const by = { author, permission: permissionIn(confirmed) };
  const target = { documentId, doc: replay(confirmed, waiting, by), waiting };
  const at = now();
  let calls = retryCalls(issue, target, by, at);
  // She cannot have two of a built-in document, so its copy is kept in the one that she has.
  if (way === 'copy') calls ??= mergeCalls(issue, target, by).map((call) => ({ ...call, at }));
  const doc = issue.copies.at(-1) ?? target.doc;
  return calls?.map((call) => toOutboxRow(call, { key: newId(), documentId, doc }));
}

/**
 * Resolves an issue in the chosen way. Its work is queued and the issue removed in one transaction.
 * Resolves to false, with the issue kept, if that way is not possible.
 */
export function resolveIssue(
  context: IssueContext,
  documentId: string,
  way: Resolution,
): Promise<boolean> {
  const { db } = context;
  const resolve = async (): Promise<boolean> => {
    const issue = await db.issues.get(documentId);
    if (!issue) return true;
    if (way !== 'discard') {
      const rows = await rowsFor(context, issue, way);
      if (!rows) return false;
      await db.outbox.bulkAdd(rows);
    }
    const rest = way === 'copy' && afterCopy(issue);
    await (rest ? db.issues.put(rest) : db.issues.delete(documentId));
    return true;
  };
  return withReopen(db, () =>
    db.transaction('rw', [db.issues, db.outbox, ...db.confirmed.tables], resolve),
  );
}
