import { gone } from '../app-error.ts';
import { groupBy } from '../group-by.ts';
import type { Actor, Doc, Holder, Part, TrashItem } from './envelope.ts';
import { listOf, type Lists, partIdOf } from './parts.ts';
import { listKey, neighboursOf, type Row, withNeighbours, withRestored } from './trash-order.ts';
import { maySeeTrash } from './trash.ts';

interface Home {
  part: Part;
  list: string;
  /** Undefined for a trash item itself. */
  parent: Holder | undefined;
}

/**
 * All of a document's parts by id, deleted ones too, for a change that moves thousands of them.
 * It changes the document in place, so that must be a plain copy.
 */
export class PartTree {
  private readonly homes = new Map<string, Home>();
  private readonly trash: Map<string, TrashItem>;
  private readonly deletedFrom: Map<string, TrashItem[]>;

  constructor(
    private readonly lists: Lists,
    private readonly doc: Doc,
    private readonly actor: Actor,
  ) {
    this.trash = new Map(doc.trash.map((item) => [item.part.id, item]));
    this.deletedFrom = groupBy(doc.trash, listKey);
    this.noteChildren(doc.data);
    for (const { part, list } of doc.trash) {
      this.homes.set(part.id, { part, list, parent: undefined });
      this.noteChildren(part);
    }
  }

  has(id: string): boolean {
    return this.homes.has(id);
  }

  /** The part with this id, unless it is in the trash. */
  live(id: string): Part | undefined {
    return this.itemHolding(id) ? undefined : this.homes.get(id)?.part;
  }

  /**
   * Gives the stored parts of these ids to this list, from wherever they are, and returns them by id.
   * Those that were deleted from it are put in their places; the caller places the others.
   */
  gather(parent: Holder, list: string, ids: Set<string>): Map<string, Part> {
    const row = this.rowOf(parent, list);
    const found = new Map<string, Part>();
    for (const id of ids) {
      const [home, item] = [this.homes.get(id), this.itemHolding(id)];
      if (home?.list !== list) continue;
      if (item && !maySeeTrash(this.doc, item, this.actor.userId)) throw gone();
      this.trash.delete(id);
      home.parent = parent;
      found.set(id, home.part);
    }
    parent[list] = withRestored(row, ({ id }) => ids.has(id));
    return found;
  }

  /** Takes each part that `gather` moved out of its former list, and notes the parts that are new. */
  settle(): void {
    const tidy = (holder: Holder): void => {
      for (const list of this.lists.filter((one) => one in holder)) {
        holder[list] = listOf(holder, list).filter((part) => {
          const home = this.homes.get(part.id);
          return home?.part !== part || home.parent === holder;
        });
        listOf(holder, list).forEach(tidy);
      }
    };
    this.doc.trash = [...this.trash.values()];
    [this.doc.data, ...this.doc.trash.map(({ part }) => part)].forEach(tidy);
    this.noteChildren(this.doc.data);
  }

  /** Moves parts to the trash, in this order. One inside a deleted part is purged with that one. */
  discard(ids: string[]): void {
    const leaving = [...new Set(ids)].flatMap((id) => this.homes.get(id) ?? []);
    const items = new Map<string, TrashItem>();
    for (const [parent, homes] of groupBy(leaving, (home) => home.parent)) {
      if (!parent) continue;
      const parentId = partIdOf(parent);
      const deletedAt = this.itemHolding(parentId ?? '')?.deletedAt ?? this.actor.now;
      for (const [list, inList] of groupBy(homes, (home) => home.list)) {
        const parts = new Set(inList.map(({ part }) => part));
        const row = this.rowOf(parent, list);
        const places = [...row.live.entries()].filter(([, part]) => parts.has(part));
        const neighbours = neighboursOf(
          row,
          places.map(([index]) => index),
        );
        const deletion = { list, parentId, deletedBy: this.actor.userId, deletedAt };
        for (const [at, [index, part]] of places.entries()) {
          items.set(part.id, { part, ...deletion, after: neighbours[at], index });
        }
        parent[list] = row.live.filter((part) => !parts.has(part));
      }
    }
    const added = leaving.flatMap(({ part }) => items.get(part.id) ?? []);
    this.doc.trash = [...this.trash.values(), ...added];
  }

  private noteChildren(parent: Holder): void {
    for (const list of this.lists) {
      for (const part of listOf(parent, list)) {
        this.homes.set(part.id, { part, list, parent });
        this.noteChildren(part);
      }
    }
  }

  private itemHolding(id: string): TrashItem | undefined {
    const parentId = partIdOf(this.homes.get(id)?.parent ?? {});
    return parentId === null ? this.trash.get(id) : this.itemHolding(parentId);
  }

  /** A list and its deleted parts, all of which name their neighbours from here on. */
  private rowOf(parent: Holder, list: string): Row {
    const live = listOf(parent, list);
    const once = this.deletedFrom.get(listKey({ parentId: partIdOf(parent), list })) ?? [];
    const stored = once.flatMap(({ part }) => this.trash.get(part.id) ?? []);
    const deleted = withNeighbours({ live, deleted: stored });
    for (const item of deleted) this.trash.set(item.part.id, item);
    return { live, deleted };
  }
}
