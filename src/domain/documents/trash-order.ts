import type { Doc, Part, TrashItem } from './envelope.ts';
import { undrafted } from './parts.ts';

// A deleted part names the part before it, counting deleted ones. So the parts of a list and of its
// trash have one order between them, in whatever order they are deleted and restored.

type Owner = Pick<TrashItem, 'parentId' | 'list'>;

/** A list's deleted parts. Those that have only an index are given their neighbours first. */
function deletedFrom(doc: Doc, { parentId, list }: Owner, live: Part[]): TrashItem[] {
  const isFromList = (item: TrashItem): boolean => item.parentId === parentId && item.list === list;
  const items = undrafted(doc.trash).filter(isFromList);
  if (items.every(({ after }) => after !== undefined)) return items;
  const ids = live.map(({ id }) => id);
  // Latest first, so that each index counts in the list that it was taken from.
  for (const { index, part } of items.toReversed()) ids.splice(index, 0, part.id);
  const before = new Map(ids.map((id, at) => [id, ids[at - 1] ?? null]));
  doc.trash = undrafted(doc.trash).map((item) =>
    isFromList(item) ? { ...item, after: before.get(item.part.id) } : item,
  );
  return doc.trash.filter(isFromList);
}

/** The `after` of the part at `index`, which is about to be deleted. */
export function neighbourOf(doc: Doc, owner: Owner, live: Part[], index: number): string | null {
  const next = new Map(deletedFrom(doc, owner, live).map(({ after, part }) => [after, part.id]));
  let after = live[index - 1]?.id ?? null;
  for (let id = next.get(after); id !== undefined; id = next.get(after)) {
    next.delete(after);
    after = id;
  }
  return after;
}

/** Where a deleted part belongs: right after the nearest part that was before it and is still there. */
export function placeFor(doc: Doc, item: TrashItem, live: Part[]): number {
  const deleted = new Map(deletedFrom(doc, item, live).map((one) => [one.part.id, one]));
  let first = item;
  let next = deleted.get(item.part.id);
  while (next) {
    first = next;
    deleted.delete(first.part.id);
    next = deleted.get(first.after ?? '');
  }
  if (first.after === null) return 0;
  const at = live.findIndex(({ id }) => id === first.after);
  return at < 0 ? first.index : at + 1;
}
