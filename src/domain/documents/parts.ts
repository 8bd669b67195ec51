import { castDraft, current, isDraft } from 'immer';
import { type Doc, type Holder, isHolder, isPart, type Part } from './envelope.ts';

/** The names of the lists that hold a kind's parts, at any depth. */
export type Lists = readonly string[];

export interface Place {
  parent: Holder;
  list: string;
  index: number;
  part: Part;
}

function isPartList(value: unknown): value is Part[] {
  return Array.isArray(value);
}

/** The list itself, not a copy, so that a draft can be changed through it. */
export function listOf(holder: Holder, list: string): Part[] {
  const value = holder[list];
  return isPartList(value) ? value : [];
}

export function childrenOf(lists: Lists, holder: Holder): Part[] {
  // Not flatMap, which is many times slower over a list of thousands.
  return lists.reduce<Part[]>((all, list) => all.concat(listOf(holder, list)), []);
}

export function descendantsOf(lists: Lists, holder: Holder): Part[] {
  return childrenOf(lists, holder).flatMap((part) => withDescendants(lists, part));
}

export function withDescendants(lists: Lists, part: Part): Part[] {
  return [part, ...descendantsOf(lists, part)];
}

export function partIdOf(holder: Holder): string | null {
  return isPart(holder) ? holder.id : null;
}

export function undrafted<T>(value: T): T {
  return isDraft(value) ? current<T>(castDraft(value)) : value;
}

interface Found {
  holder: Holder;
  path: [list: string, index: number][];
}

/** Level by level, so that the many parts of the last level are compared and never opened. */
function pathTo(lists: Lists, root: Holder, id: string): Found['path'] | undefined {
  let level: Found[] = [{ holder: root, path: [] }];
  while (level.length) {
    for (const { holder, path } of level) {
      for (const list of lists) {
        const index = listOf(holder, list).findIndex((part) => part.id === id);
        if (index >= 0) return [...path, [list, index]];
      }
    }
    const next: Found[] = [];
    for (const { holder, path } of level) {
      for (const list of lists) {
        listOf(holder, list).forEach((part, index) => {
          if (lists.some((name) => name in part))
            next.push({ holder: part, path: [...path, [list, index]] });
        });
      }
    }
    level = next;
  }
  return undefined;
}

/** Finds a part. A draft is searched as plain data, since reading through one makes a proxy. */
export function locate(lists: Lists, root: Holder, id: string): Place | undefined {
  let place: Place | undefined;
  for (const [list, index] of pathTo(lists, undrafted(root), id) ?? []) {
    const parent = place?.part ?? root;
    const part = listOf(parent, list)[index];
    place = part && { parent, list, index, part };
  }
  return place;
}

/** A copy of `holder` in which every part's id is what `idFor` says. */
export function mapIds(lists: Lists, holder: Holder, idFor: (part: Holder) => unknown): Holder {
  const copy = { ...holder };
  for (const list of lists) {
    const parts: unknown = holder[list];
    if (!Array.isArray(parts)) continue;
    copy[list] = parts.map((part: unknown) =>
      isHolder(part) ? { ...mapIds(lists, part, idFor), id: idFor(part) } : part,
    );
  }
  return copy;
}

/** Two lists without the parts that they share at the start and at the end. */
function differing(a: Part[], b: Part[]): [Part[], Part[]] {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head += 1;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail += 1;
  return [a.slice(head, a.length - tail), b.slice(head, b.length - tail)];
}

/**
 * The ids that a change brought in, once for each time. Subtrees that both sides share are skipped,
 * so the cost follows the change and not the document. A move to or from the trash adds nothing.
 */
export function addedIds(lists: Lists, before: Doc | undefined, after: Doc): string[] {
  const top = (doc: Doc): Part[] => [
    ...childrenOf(lists, doc.data),
    ...doc.trash.map((item) => item.part),
  ];
  const counts = new Map<string, number>();
  const count = (parts: Part[], shared: Set<Part>, step: number): Part[] => {
    const changed = parts.filter((part) => !shared.has(part));
    for (const { id } of changed) counts.set(id, (counts.get(id) ?? 0) + step);
    const [only] = changed;
    if (only && changed.length === 1) return childrenOf(lists, only);
    return changed.flatMap((part) => childrenOf(lists, part));
  };
  let [old, next] = differing(before ? top(before) : [], top(after));
  while (old.length + next.length > 0) {
    [old, next] = differing(count(old, new Set(next), -1), count(next, new Set(old), 1));
  }
  return [...counts].flatMap(([id, times]) => Array<string>(Math.max(times, 0)).fill(id));
}
