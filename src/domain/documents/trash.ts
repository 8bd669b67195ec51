import { gone } from '../app-error.ts';
import { groupBy } from '../group-by.ts';
import type { Actor, Doc, Holder, TrashItem } from './envelope.ts';
import type { Draft } from './field-edits.ts';
import {
  listOf,
  type Lists,
  locate,
  partIdOf,
  type Place,
  undrafted,
  withDescendants,
} from './parts.ts';
import { RESET } from './reset.ts';
import { listKey, neighboursOf, type Row, withNeighbours, withRestored } from './trash-order.ts';
import { withoutWritersOf } from './writers.ts';

/** A list and its deleted parts, all of which name their neighbours from here on. */
function rowOf(doc: Doc, parent: Holder, list: string): Row {
  const [live, trash] = [undrafted(listOf(parent, list)), undrafted(doc.trash)];
  const parentId = partIdOf(parent);
  const stored = trash.filter((item) => item.parentId === parentId && item.list === list);
  const deleted = withNeighbours({ live, deleted: stored });
  if (deleted !== stored) {
    const named = new Map(deleted.map((item) => [item.part.id, item]));
    doc.trash = trash.map((item) => named.get(item.part.id) ?? item);
  }
  return { live, deleted };
}

export function moveToTrash(doc: Doc, { parent, list, index, part }: Place, actor: Actor): void {
  const owner = { list, parentId: partIdOf(parent) };
  const [after] = neighboursOf(rowOf(doc, parent, list), [index]);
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
  const isIt = (part: Holder): boolean => part.id === item.part.id;
  const index = withRestored(rowOf(doc, parent, item.list), isIt).findIndex(isIt);
  doc.trash = undrafted(doc.trash).filter(({ part }) => !isIt(part));
  // A copy, because the stored part is frozen and a later step of this change may edit it.
  listOf(parent, item.list).splice(index, 0, structuredClone(item.part));
}

/** A document's data with every deleted part in its place. */
export function withTrashRestored(lists: Lists, { data, trash }: Doc): Holder {
  const deletedFrom = groupBy(trash, listKey);
  function restored<T extends Holder>(holder: T): T {
    const filled = lists
      .filter((list) => list in holder)
      .map((list) => {
        const live = listOf(holder, list);
        const stored = deletedFrom.get(listKey({ parentId: partIdOf(holder), list })) ?? [];
        const deleted = withNeighbours({ live, deleted: stored });
        return [list, withRestored({ live, deleted }, () => true).map(restored)];
      });
    return { ...holder, ...Object.fromEntries(filled) };
  }
  return restored(data);
}

/** The document without the parts deleted up to `cutoff`, or anything else that names them. */
export function withoutOldTrash(lists: Lists, doc: Doc, cutoff: number): Doc {
  const old = doc.trash.filter((item) => item.deletedAt <= cutoff).map((item) => item.part);
  const ids = new Set(old.flatMap((part) => withDescendants(lists, part)).map((p) => p.id));
  return {
    ...doc,
    trash: doc.trash.filter((item) => item.deletedAt > cutoff),
    conflicts: doc.conflicts.filter(({ partId }) => !ids.has(partId ?? '')),
    writers: doc.writers && withoutWritersOf(doc.writers, ids),
  };
}
