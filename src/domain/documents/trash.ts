import { gone } from '../app-error.ts';
import type { Actor, Doc, TrashItem } from './envelope.ts';
import type { Draft } from './field-edits.ts';
import {
  descendantsOf,
  listOf,
  type Lists,
  locate,
  partIdOf,
  type Place,
  undrafted,
} from './parts.ts';
import { RESET } from './reset.ts';
import { neighbourOf, placeFor } from './trash-order.ts';

export function moveToTrash(doc: Doc, { parent, list, index, part }: Place, actor: Actor): void {
  const owner = { list, parentId: partIdOf(parent) };
  const after = neighbourOf(doc, owner, undrafted(listOf(parent, list)), index);
  const { userId: deletedBy, now: deletedAt } = actor;
  doc.trash.push({ part: undrafted(part), ...owner, after, index, deletedBy, deletedAt });
  listOf(parent, list).splice(index, 1);
}

/** Deletes a part that a deleted part holds, so that it does not come back with that one. */
export function splitOffInTrash({ kind: { lists }, doc, actor }: Draft, id: string): void {
  const item = trashHolding(lists, doc, id);
  const holder = item && structuredClone(item.part);
  const place = holder && locate(lists, holder, id);
  if (!place) return;
  // It cannot be restored without its holder, so the two are purged together.
  moveToTrash(doc, place, { ...actor, now: item.deletedAt });
  doc.trash = undrafted(doc.trash).map((one) =>
    one.part.id === holder.id ? { ...one, part: holder } : one,
  );
}

/** The trash item that is this part or holds it. */
export function trashHolding(lists: Lists, doc: Doc, id: string): TrashItem | undefined {
  return undrafted(doc.trash).find(({ part }) => part.id === id || locate(lists, part, id));
}

/** Sync rule 8: the trash is seen by the owner and by whoever deleted the part. */
export function maySeeTrash(doc: Doc, item: TrashItem, userId: string): boolean {
  return doc.ownerId === userId || item.deletedBy === userId;
}

/** Puts a part back where it was, with any deleted part that held it. */
export function restoreFromTrash(lists: Lists, doc: Doc, id: string, userId: string): void {
  if (locate(lists, doc.data, id)) return;
  const item = trashHolding(lists, doc, id);
  if (!item || item.list === RESET || !maySeeTrash(doc, item, userId)) throw gone();
  if (item.parentId) restoreFromTrash(lists, doc, item.parentId, userId);
  const parent = item.parentId ? locate(lists, doc.data, item.parentId)?.part : doc.data;
  if (!parent) throw gone();
  const index = placeFor(doc, item, undrafted(listOf(parent, item.list)));
  doc.trash = undrafted(doc.trash).filter(({ part }) => part.id !== item.part.id);
  // A copy, because the stored part is frozen and a later step of this change may edit it.
  listOf(parent, item.list).splice(index, 0, structuredClone(item.part));
}

/** The document without the parts deleted up to `cutoff`, or anything else that names them. */
export function withoutOldTrash(lists: Lists, doc: Doc, cutoff: number): Doc {
  const old = doc.trash.filter((item) => item.deletedAt <= cutoff).map((item) => item.part);
  const ids = new Set(
    old.flatMap((part) => [part, ...descendantsOf(lists, part)]).map((p) => p.id),
  );
  const written = Object.entries(doc.writers?.fields ?? {});
  return {
    ...doc,
    trash: doc.trash.filter((item) => item.deletedAt > cutoff),
    conflicts: doc.conflicts.filter(({ partId }) => !ids.has(partId ?? '')),
    writers: doc.writers && {
      ...doc.writers,
      fields: Object.fromEntries(written.filter(([key]) => !ids.has(key.split('.')[0] ?? ''))),
    },
  };
}
