import { produce } from 'immer';
import type { GenericSchema } from 'valibot';
import { forbidden, gone, idTaken, notFound } from '../app-error.ts';
import { validate } from '../validation.ts';
import { type Invocation, targetOf } from './call.ts';
import { Editor } from './editor.ts';
import type { Actor, Doc, Holder, Permission } from './envelope.ts';
import { sameValue } from './field-edits.ts';
import { type AnyKind, builtInId } from './kind.ts';
import { addedIds, descendantsOf, locate } from './parts.ts';
import { kindNamed, builtInKindOf } from './registry.ts';
import { checkSize, countParts, SURELY_SMALL_BYTES } from './size.ts';
import { trashHolding } from './trash.ts';

export interface Applied {
  /** The same object as before if the change had no effect. */
  doc: Doc;
  /** The ids of the parts that it made. */
  newIds: string[];
}

const ranks: Permission[] = ['read', 'update', 'owner'];

function blank(kind: AnyKind, id: string, ownerId: string, now: number): Doc {
  return {
    id,
    kind: kind.name,
    ownerId,
    version: '',
    data: {},
    conflicts: [],
    trash: [],
    createdAt: now,
    updatedAt: now,
    deletedAt: null,
  };
}

/** A user's built-in document of a kind, as it is until she first changes it. */
export function defaultDocument<Data extends Holder>(
  kind: AnyKind & { content: GenericSchema<Holder, Data> },
  userId: string,
  now: number,
): Doc<Data> {
  const data = validate<GenericSchema<Holder, Data>>(kind.content, kind.builtIn?.content ?? {});
  return { ...blank(kind, builtInId(kind, userId), userId, now), data };
}

function startingPoint(doc: Doc | undefined, invocation: Invocation, actor: Actor): Doc {
  const { kind, creates } = invocation.command;
  const id = targetOf(invocation, actor.userId);
  if (kind && creates === 'document') {
    if (doc) throw idTaken(id);
    return blank(kind, id, actor.userId, Math.min(invocation.madeAt ?? Infinity, actor.now));
  }
  const builtIn = builtInKindOf(id, actor.userId);
  const start = doc ?? (builtIn && defaultDocument(builtIn, actor.userId, actor.now));
  if (!start || (kind && kind.name !== start.kind)) throw notFound();
  return start;
}

function checkIds({ lists }: AnyKind, before: Doc, newIds: string[]): void {
  const seen = new Set([before.id]);
  // One new part is looked up; for many, one pass over the document is cheaper.
  const few = newIds.length < 4;
  if (!few) {
    const holders = [before.data, ...before.trash.map((item) => item.part)];
    for (const part of holders.flatMap((one) => descendantsOf(lists, one))) seen.add(part.id);
    for (const item of before.trash) seen.add(item.part.id);
  }
  for (const id of newIds) {
    const found = few && (locate(lists, before.data, id) ?? trashHolding(lists, before, id));
    if (found || seen.has(id)) throw idTaken(id);
    seen.add(id);
  }
}

/** Runs one command on one document, the same way on a device and on the server. */
export function applyCommand(
  stored: Doc | undefined,
  invocation: Invocation,
  actor: Actor,
  permission: Permission,
): Applied {
  const { command, input } = invocation;
  const before = startingPoint(stored, invocation, actor);
  const kind = kindNamed(before.kind);
  if (!kind) throw notFound();
  const namesPart = Object.values(kind.parts).some(({ param }) => param === command.params[0]);
  if (!namesPart && targetOf(invocation, actor.userId) !== before.id) throw notFound();
  if (ranks.indexOf(permission) < ranks.indexOf(command.needs)) throw forbidden();
  // A part is deleted even in a deleted document, or restoring the document would bring it back.
  if (before.deletedAt !== null && !command.worksInTrash && command.method !== 'DELETE')
    throw gone();

  const after = produce(before, (draft: Doc) => {
    command.apply(new Editor(kind, draft, actor), input);
    if (stored) kind.refresh?.(draft.data, stored.data);
  });
  if (after === before) return { doc: before, newIds: [] };
  const isChanged = (field: string): boolean => !sameValue(before.data[field], after.data[field]);
  if (permission !== 'owner' && kind.ownerFields?.some(isChanged)) throw forbidden();
  const newIds = addedIds(kind.lists, before, after);
  checkIds(kind, before, newIds);
  return { doc: { ...after, updatedAt: actor.now }, newIds };
}

/**
 * Checked when a change is queued and when it arrives, but not each time a device redraws it.
 * `bytesAtMost` saves measuring a document that is known to be small.
 */
export function checkLimits(before: Doc | undefined, after: Doc, bytesAtMost = Infinity): void {
  const kind = kindNamed(after.kind);
  if (!kind) return;
  kind.checkCounts?.((list) => countParts(kind.lists, after.data, list));
  if (bytesAtMost > SURELY_SMALL_BYTES) checkSize(kind.lists, before, after);
}
