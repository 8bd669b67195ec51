import { gone, notFound } from '../app-error.ts';
import { type Doer, doerIn } from './doer.ts';
import type { Actor, Doc, Holder, Part } from './envelope.ts';
import { editFields, setField } from './field-edits.ts';
import type { AnyKind } from './kind.ts';
import { listOf, locate, type Place, undrafted } from './parts.ts';
import { type Clear, reset } from './reset.ts';
import { moveToTrash, splitOffInTrash } from './trash.ts';

/** What a command's `apply` works with: a draft of one document, and the rules for changing it. */
export class Editor<Data extends Holder = Holder, Parts = Record<string, Part>> {
  constructor(
    readonly kind: AnyKind,
    readonly doc: Doc<Data>,
    readonly actor: Actor,
  ) {}

  get data(): Data {
    return this.doc.data;
  }

  /** The part with this id, which must be in that list. */
  part<List extends keyof Parts & string>(list: List, id: string): Parts[List] {
    const place = this.place(list, id);
    if (!place) throw gone(id);
    // The kind declares what each of its lists holds.
    return place.part as Parts[List];
  }

  /** Who the actor is in this document's log. */
  get doer(): Doer {
    return doerIn(this.doc, this.actor.userId);
  }

  /** Sets fields by sync rule 6. */
  edit<Target extends Holder>(target: Target, changes: Partial<Target>, was?: Holder): void {
    editFields(this, target, changes, was);
  }

  /** Sets a field, and keeps what it held as a conflict whether or not the editor had seen it. */
  contest<Target extends Holder, Field extends keyof Target & string>(
    target: Target,
    field: Field,
    value: Target[Field],
  ): void {
    setField(this, target, [field, value], { keepsFormer: true });
  }

  /** Moves a part to the trash. Deleting what is gone succeeds. */
  trash(list: keyof Parts & string, id: string): void {
    const place = this.place(list, id);
    if (place) moveToTrash(this.doc, place, this.actor);
    else splitOffInTrash(this, id);
  }

  /** Puts a part in another parent's list: before the part `before` if that is there, or else last. */
  move(list: keyof Parts & string, id: string, parent: Holder, before?: string): void {
    const place = this.place(list, id);
    if (!place) throw gone(id);
    if (before === id) return;
    const part = undrafted(place.part);
    listOf(place.parent, list).splice(place.index, 1);
    const parts = listOf(parent, list);
    const index = undrafted(parts).findIndex((other) => other.id === before);
    parts.splice(index < 0 ? parts.length : index, 0, part);
  }

  /** Clears fields as one item in the trash, named `id`. Its command `creates` a `reset`. */
  reset(id: string, work: (clear: Clear) => void): void {
    reset(this, id, work);
  }

  trashDocument(): void {
    this.doc.deletedAt ??= this.actor.now;
  }

  private place(list: string, id: string): Place | undefined {
    const place = locate(this.kind.lists, this.doc.data, id);
    if (id === this.doc.id || (place && place.list !== list)) throw notFound();
    return place;
  }
}
