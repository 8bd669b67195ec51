import { gone } from '../problem.ts';
import type { Actor, Doc, TrashItem } from './envelope.ts';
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

export function moveToTrash(doc: Doc, { parent, list, index, part }: Place, actor: Actor): void {
  doc.trash.push({
    part: undrafted(part),
    list,
    parentId: partIdOf(parent),
    index,
    deletedBy: actor.userId,
    deletedAt: actor.now,
  });
  listOf(parent, list).splice(index, 1);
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
  doc.trash = undrafted(doc.trash).filter(({ part }) => part.id !== item.part.id);
  // A copy, because the stored part is frozen and a later step of this change may edit it.
  listOf(parent, item.list).splice(item.index, 0, structuredClone(item.part));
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
      authors: doc.writers.authors,
      fields: Object.fromEntries(written.filter(([key]) => !ids.has(key.split('.')[0] ?? ''))),
    },
  };
}
