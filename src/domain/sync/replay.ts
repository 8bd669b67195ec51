import { attempt, AppError } from '../app-error.ts';
import { applyCommand } from '../documents/apply.ts';
import { type Call, parseCall, toCall } from '../documents/call.ts';
import { mergeDocument, restoreDocument, restorePart } from '../documents/commands.ts';
import type { Author, Doc, Permission } from '../documents/envelope.ts';

/** A call, and the device's time when it was made. */
export type TimedCall = Call & { at: number };

export interface Replayer {
  author: Author;
  permission: Permission;
}

export function tryCall(doc: Doc | undefined, call: TimedCall, by: Replayer): Doc | AppError {
  const actor = { ...by.author, now: call.at };
  return attempt(() => applyCommand(doc, parseCall(call), actor, by.permission).doc);
}

/** What a screen shows: a document with its waiting changes, less those that no longer apply. */
export function replay(doc: Doc | undefined, calls: TimedCall[], by: Replayer): Doc | undefined {
  return calls.reduce((before, call) => {
    const after = tryCall(before, call, by);
    return after instanceof AppError ? before : after;
  }, doc);
}

interface Step {
  doc: Doc | undefined;
  /** The calls that took effect, each after whatever had to be restored for it. */
  calls: TimedCall[];
  /** Whether some call could not be made to apply. */
  incomplete: boolean;
}

function replayOneRestoring(doc: Doc | undefined, call: TimedCall, by: Replayer): Step {
  const result = tryCall(doc, call, by);
  if (!(result instanceof AppError)) return { doc: result, calls: [call], incomplete: false };
  const failed = { doc, calls: [], incomplete: true };
  if (!doc) return failed;

  const documentId = doc.id;
  const timed = (other: Call): TimedCall => ({ ...other, at: call.at });
  if (result.code === 'idTaken') {
    const { command, input } = parseCall(call);
    // A part that is already there needs nothing more. A document may differ, so it is merged.
    if (command.creates && command.creates !== 'document')
      return { doc, calls: [], incomplete: false };
    if (command.creates !== 'document') return failed;
    return replayOneRestoring(doc, timed(toCall(mergeDocument, { documentId, data: input })), by);
  }

  const partId = result.extra.gonePartId;
  if (result.status !== 410 || (doc.deletedAt === null && !partId)) return failed;
  const restore = timed(
    partId ? toCall(restorePart, { documentId, partId }) : toCall(restoreDocument, { documentId }),
  );
  const restored = tryCall(doc, restore, by);
  if (restored instanceof AppError || restored === doc) return failed;
  const rest = replayOneRestoring(restored, call, by);
  return rest.incomplete ? failed : { ...rest, calls: [restore, ...rest.calls] };
}

export interface Replayed<C extends TimedCall> extends Step {
  /** The calls that could not be made to apply. */
  failed: C[];
}

/** Replays calls, bringing back from the trash whatever they need. */
export function replayRestoring<C extends TimedCall>(
  doc: Doc | undefined,
  calls: C[],
  by: Replayer,
): Replayed<C> {
  const all: Replayed<C> = { doc, calls: [], failed: [], incomplete: false };
  for (const call of calls) {
    const one = replayOneRestoring(all.doc, call, by);
    all.doc = one.doc;
    all.calls.push(...one.calls);
    if (one.incomplete) all.failed.push(call);
    all.incomplete ||= one.incomplete;
  }
  return all;
}
