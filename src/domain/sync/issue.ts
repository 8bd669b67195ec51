import type { ErrorBody } from '../app-error.ts';
import { comments } from '../clients/comments/kind.ts';
import type { Doc } from '../documents/envelope.ts';
import { sameValue } from '../documents/field-edits.ts';
import type { OutboxRow } from './outbox-row.ts';
import type { Access } from './protocol.ts';
import { replayRestoring, type Replayer } from './replay.ts';

/** Why work was set aside: the server's refusal, or what it said of the document (sync rule 10). */
export type Reason = ErrorBody | 'unknown' | 'removed';

/** Sync rule 9: work on one document that the server does not have, and will not take as it is. */
export interface Issue {
  documentId: string;
  reason: Reason;
  changes: OutboxRow[];
  /** The document as the user saw it. There is a second only if one copy could not hold both. */
  copies: (Doc & { access?: Access })[];
  /** The keys of changes that no copy holds: what they edit had already left this device. */
  leftOut?: string[];
  /** Whether the copies hold more than the changes do, because the server lost what it had taken. */
  serverLostIt: boolean;
  /** When the server last wrote the version that the first copy was made from, by its own clock. */
  syncedAt?: number;
  /** The deletions that she made here after the refused work, and that the server took. */
  deletedSince?: OutboxRow[];
  at: number;
}

/** Adds newly refused work to a document's issue. */
export function joinIssues(old: Issue | undefined, fresh: Issue, by: Replayer): Issue {
  if (!old) return fresh;
  const last = old.copies.at(-1);
  const replayed = last && !fresh.serverLostIt && replayRestoring(last, fresh.changes, by);
  const values = (doc?: Doc): unknown[] => doc?.conflicts.map(({ value }) => value) ?? [];
  // The last copy can take the new changes if they all apply and displace nothing in it.
  const fits = replayed && !replayed.incomplete && sameValue(values(replayed.doc), values(last));
  return {
    ...old,
    ...fresh,
    syncedAt: old.syncedAt ?? fresh.syncedAt,
    reason: old.serverLostIt ? old.reason : fresh.reason,
    changes: [...old.changes, ...fresh.changes],
    copies:
      fits && replayed.doc
        ? [...old.copies.slice(0, -1), replayed.doc]
        : [...old.copies, ...fresh.copies],
    leftOut: [...(old.leftOut ?? []), ...(fits ? [] : (fresh.leftOut ?? []))],
    serverLostIt: old.serverLostIt || fresh.serverLostIt,
  };
}

/** Whether the issue is about someone else's document. */
export function isAboutShared({ copies }: Issue): boolean {
  return copies.some(({ access }) => access?.shareId);
}

/** A comment is nothing apart from its plan, so no copy of it can be kept. */
export function canKeepCopy({ copies }: Issue): boolean {
  return copies.length > 0 && !copies.some(comments.holds);
}

/** What must stay of an issue once its copies have been kept, if anything. */
export function afterCopy(issue: Issue): Issue | undefined {
  const leftOut = new Set(issue.leftOut);
  const changes = issue.changes.filter(
    ({ key, method }) => leftOut.has(key) && method !== 'DELETE',
  );
  if (changes.length === 0) return undefined;
  return { ...issue, changes, copies: [], serverLostIt: false };
}
