import { type Call, parseCall, targetOf, toCall } from '../documents/call.ts';
import { mergeDocument } from '../documents/commands.ts';
import type { Doc } from '../documents/envelope.ts';
import { sameValue } from '../documents/field-edits.ts';
import { isBuiltIn } from '../documents/kind.ts';
import { descendantsOf, locate } from '../documents/parts.ts';
import { kindNamed } from '../documents/registry.ts';
import { carryCopy, mergeOf } from './carry-copy.ts';
import { isAboutShared, type Issue } from './issue.ts';
import { replayRestoring, type Replayer, type TimedCall } from './replay.ts';

export interface RetryTarget {
  documentId: string;
  /** The document as it is now, with the waiting changes applied. */
  doc: Doc | undefined;
  waiting: TimedCall[];
}

/**
 * The parts of a copy that were deleted after it was made, and that a merge must leave so: those
 * that she deleted herself, and those to which the copy adds nothing.
 */
function deletedAfter(copy: Doc, syncedAt: number, doc: Doc, userId: string): string[] {
  const parts = descendantsOf(kindNamed(copy.kind)?.lists ?? [], copy.data);
  const held = new Map(parts.map((part) => [part.id, part]));
  return doc.trash
    .filter(({ part, deletedAt }) => deletedAt > syncedAt && held.has(part.id))
    .filter(({ part, deletedBy }) => deletedBy === userId || sameValue(part, held.get(part.id)))
    .map(({ part }) => part.id);
}

/** The calls that bring an issue's copies into the document, or make it if the server has none. */
export function mergeCalls(issue: Issue, { documentId, doc }: RetryTarget, by: Replayer): Call[] {
  const merges = issue.copies.map((copy) => {
    const body = mergeOf(copy, documentId);
    const syncedAt = issue.syncedAt ?? copy.updatedAt;
    const deleted = doc ? deletedAfter(copy, syncedAt, doc, by.author.userId) : [];
    return toCall(mergeDocument, { ...body, trashed: [...body.trashed, ...deleted] });
  });
  const [first] = issue.copies;
  if (doc || !first || isBuiltIn(first)) return merges;
  return [...carryCopy(first, documentId).slice(0, 1), ...merges];
}

function isThere(doc: Doc | undefined, deletion: Call): boolean {
  if (doc?.deletedAt !== null) return false;
  const id = targetOf(parseCall(deletion), doc.ownerId);
  return id === doc.id || Boolean(locate(kindNamed(doc.kind)?.lists ?? [], doc.data, id));
}

/**
 * The calls that send an issue's work again, or undefined if there is no way to. Whole copies are
 * merged only if the server lost them: otherwise a copy is just stale.
 */
export function retryCalls(
  issue: Issue,
  target: RetryTarget,
  by: Replayer,
  at: number,
): TimedCall[] | undefined {
  const { doc, waiting } = target;
  const { serverLostIt, leftOut, deletedSince = [] } = issue;
  // Creating it afresh would make it hers, under an id that its owner's devices still hold.
  if (!doc && isAboutShared(issue)) return undefined;
  if (serverLostIt && issue.copies.length === 0) return undefined;
  const timed = <C extends Call>(calls: C[]): (C & TimedCall)[] =>
    calls.map((call) => ({ ...call, at }));
  const merged = replayRestoring(doc, timed(serverLostIt ? mergeCalls(issue, target, by) : []), by);
  if (merged.incomplete) return undefined;
  const rest = replayRestoring(merged.doc, timed(issue.changes), by);
  // A change that a merged copy holds needs no second sending.
  if (rest.failed.some(({ key }) => !serverLostIt || leftOut?.includes(key))) return undefined;
  const undone = [...deletedSince, ...waiting].filter(
    (call) => call.method === 'DELETE' && !isThere(doc, call) && isThere(rest.doc, call),
  );
  return [...merged.calls, ...rest.calls, ...timed(undone)];
}
