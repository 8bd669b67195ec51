import { groupBy } from '../group-by.ts';
import type { Part, TrashItem } from './envelope.ts';

// A deleted part names the part before it, counting deleted ones. So the parts of a list and of its
// trash have one order between them, in whatever order they are deleted and restored.

/** One list: the parts that are in it, and those that were deleted from it, oldest first. */
export interface Row {
  live: Part[];
  deleted: TrashItem[];
}

/** Names a list among all those of a document. */
export function listKey({ parentId, list }: Pick<TrashItem, 'parentId' | 'list'>): string {
  return `${parentId ?? ''}.${list}`;
}

/** A list's deleted parts. Those that have only an index are given their neighbours. */
export function withNeighbours({ live, deleted }: Row): TrashItem[] {
  if (deleted.every(({ after }) => after !== undefined)) return deleted;
  const ids = live.map(({ id }) => id);
  // Latest first, so that each index counts in the list that it was taken from.
  for (const { index, part } of deleted.toReversed()) ids.splice(index, 0, part.id);
  const before = new Map(ids.map((id, at) => [id, ids[at - 1] ?? null]));
  return deleted.map((item) => ({ ...item, after: before.get(item.part.id) }));
}

/** The `after` of the parts at these indexes, which are about to be deleted. */
export function neighboursOf({ live, deleted }: Row, indexes: number[]): (string | null)[] {
  const next = new Map(deleted.map(({ after, part }) => [after, part.id]));
  return indexes.map((index) => {
    let after = live[index - 1]?.id ?? null;
    for (let id = next.get(after); id !== undefined; id = next.get(after)) {
      next.delete(after);
      after = id;
    }
    return after;
  });
}

/**
 * The list with the chosen deleted parts back in it, each after the nearest part that was before it
 * and is still there. One whose neighbours were all purged goes by its index.
 */
export function withRestored({ live, deleted }: Row, isChosen: (part: Part) => boolean): Part[] {
  const ids = new Set([...live, ...deleted.map(({ part }) => part)].map(({ id }) => id));
  const behind = groupBy(deleted, ({ after, index }) =>
    after === null || (after && ids.has(after))
      ? after
      : (live[Math.min(index, live.length) - 1]?.id ?? null),
  );
  const parts: Part[] = [];
  function addThoseBehind(id: string | null): void {
    const waiting = behind.get(id) ?? [];
    behind.delete(id);
    for (let item = waiting.pop(); item; item = waiting.pop()) {
      if (isChosen(item.part)) parts.push(item.part);
      for (const next of behind.get(item.part.id) ?? []) waiting.push(next);
      behind.delete(item.part.id);
    }
  }
  addThoseBehind(null);
  for (const part of live) {
    parts.push(part);
    addThoseBehind(part.id);
  }
  // Parts that name only each other.
  for (const id of behind.keys()) addThoseBehind(id);
  return parts;
}
