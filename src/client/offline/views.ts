import type { Author, Doc, Permission } from '#domain/documents/envelope.ts';
import { groupBy } from '#domain/group-by.ts';
import type { OutboxRow } from '#domain/sync/outbox-row.ts';
import type { Access } from '#domain/sync/protocol.ts';
import { replay } from '#domain/sync/replay.ts';
import type { Confirmed } from './confirmed.ts';

/** A document as screens show it. One made on this device has no `access` until it has synced. */
export type Shown = Doc & { access?: Access };

export function permissionIn(doc: Shown | undefined): Permission {
  return doc?.access?.permission ?? 'owner';
}

/** A document with changes that wait. */
interface View {
  base: Confirmed | undefined;
  rows: OutboxRow[];
  doc: Shown | undefined;
}

/** Lays waiting changes over confirmed documents, redoing only what differs from the last time. */
export class Views {
  private views = new Map<string, View>();
  private confirmed = new Map<string, Confirmed>();
  private shown = new Map<string, Shown>();

  constructor(
    private readonly author: Author,
    /** Keeps the unchanged parts of the document shown before, so that screens skip them. */
    private readonly reuse: (before: Shown, after: Shown) => Shown,
  ) {}

  /** Takes a result that has just been worked out, to save replaying its change. */
  extend(row: OutboxRow, doc: Shown | undefined): void {
    const id = row.documentId;
    const rows = [...(this.views.get(id)?.rows ?? []), row];
    this.views.set(id, { base: this.confirmed.get(id), rows, doc });
  }

  /** It is the same map as before if no document differs. */
  build(confirmed: Map<string, Confirmed>, waiting: OutboxRow[]): Map<string, Shown> {
    const rowsOf = groupBy(waiting, (row) => row.documentId);
    const before = this.shown;
    const show = (id: string, doc: Shown | undefined): void => {
      if (doc === this.shown.get(id)) return;
      if (this.shown === before) this.shown = new Map(before);
      if (doc) this.shown.set(id, doc);
      else this.shown.delete(id);
    };
    const showConfirmed = (id: string): void => {
      if (!rowsOf.has(id)) show(id, this.reusing(id, confirmed.get(id)));
    };
    if (confirmed !== this.confirmed) {
      confirmed.forEach((doc, id) => doc !== this.confirmed.get(id) && showConfirmed(id));
      this.confirmed.forEach((_, id) => confirmed.has(id) || showConfirmed(id));
    }
    for (const id of this.views.keys()) showConfirmed(id);
    this.views = new Map(
      [...rowsOf].map(([id, rows]) => [id, this.view(id, confirmed.get(id), rows)]),
    );
    for (const [id, { doc }] of this.views) show(id, doc);
    this.confirmed = confirmed;
    return this.shown;
  }

  private view(id: string, base: Confirmed | undefined, rows: OutboxRow[]): View {
    const old = this.views.get(id) ?? {
      ...{ base: this.confirmed.get(id), rows: [] },
      doc: this.shown.get(id),
    };
    const by = { author: this.author, permission: permissionIn(base) };
    if (old.base === base && old.rows.every(({ key }, at) => rows[at]?.key === key)) {
      return { base, rows, doc: replay(old.doc, rows.slice(old.rows.length), by) };
    }
    return { base, rows, doc: this.reusing(id, replay(base, rows, by)) };
  }

  private reusing(id: string, doc: Shown | undefined): Shown | undefined {
    const old = this.shown.get(id);
    return old && doc ? this.reuse(old, doc) : doc;
  }
}
