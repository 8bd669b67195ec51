import type { Table } from 'dexie';
import type { Doc } from '#domain/documents/envelope.ts';
import { jsonBytes } from '#domain/limits.ts';
import { applyJsonPatch } from '#domain/sync/json-patch.ts';
import type { Access, Operation, SentDocument } from '#domain/sync/protocol.ts';

/** A document as the server last confirmed it. */
export type Confirmed = Doc & { tag: string; access: Access };

/** How a document has changed since it was last written whole. */
export interface PatchRow {
  id: string;
  /** The tag of the whole row. An older release may replace that row, which leaves this one void. */
  base: string;
  head: Omit<Confirmed, 'data'>;
  operations: Operation[];
}

/** Past this, the document is written whole again. */
export const MOST_PATCH_BYTES = 16_000;

/** The keys of a compound index of texts. */
function textKeys(keys: unknown[]): string[][] {
  return keys.filter((key) => Array.isArray(key));
}

/**
 * The confirmed documents. Copying a large one to or from the database holds up the page, so a small
 * change is stored as its patch, and what has been read or written stays in memory.
 */
export class ConfirmedDocuments {
  /** A tag names one content for good, so an entry is right whenever its tag is the stored one. */
  private readonly known = new Map<string, Confirmed>();

  constructor(
    private readonly wholes: Table<Confirmed, string>,
    private readonly patches: Table<PatchRow, string>,
  ) {}

  /** What a transaction must hold to use this. */
  get tables(): Table[] {
    return [this.wholes, this.patches];
  }

  /** Every document's tag, read from indexes so that no document is loaded. */
  async tags(): Promise<Record<string, string>> {
    const [wholes, patches] = await Promise.all([
      this.wholes.orderBy('[id+tag]').keys(),
      this.patches.orderBy('[id+base+head.tag]').keys(),
    ]);
    const tags: Record<string, string> = Object.fromEntries(textKeys(wholes));
    for (const [id = '', base, tag] of textKeys(patches)) {
      if (tag && tags[id] === base) tags[id] = tag;
    }
    return tags;
  }

  /** All of them, by id. One that has not changed is the same object as before. */
  async all(): Promise<Map<string, Confirmed>> {
    if (this.known.size === 0) {
      // At a start, two requests take the place of two for each document.
      this.keep(...(await Promise.all([this.wholes.toArray(), this.patches.toArray()])));
    } else {
      const tags = await this.tags();
      for (const id of this.known.keys()) if (!(id in tags)) this.known.delete(id);
      await this.load(Object.keys(tags).filter((id) => this.known.get(id)?.tag !== tags[id]));
    }
    return new Map(this.known);
  }

  async get(id: string): Promise<Confirmed | undefined> {
    return (await this.find(id))?.doc;
  }

  /** Whether each of these patches was made from the version that is held. */
  async fit(documents: SentDocument[]): Promise<boolean> {
    const patched = documents.filter((doc) => doc.patches);
    const held = await Promise.all(patched.map(({ id }) => this.get(id)));
    return patched.every(({ base }, at) => held[at]?.tag === base);
  }

  async put(sent: SentDocument): Promise<void> {
    if (sent.data) return this.putWhole(sent);
    const { id } = sent;
    const held = await this.find(id);
    if (!held || !sent.patches)
      throw new Error(`A patch came for ${id} that this device cannot use`);
    const { patches, base: _, ...envelope } = sent;
    const { data, conflicts, trash } = applyJsonPatch(held.doc, patches);
    const head = { ...envelope, conflicts, trash };
    const doc = { ...head, data };
    const ofData = patches
      .filter(({ path }) => path.startsWith('/data/'))
      .map((one) => ({ ...one, path: one.path.slice('/data'.length) }));
    const operations = [...held.operations, ...ofData];
    if (jsonBytes(operations) > MOST_PATCH_BYTES) return this.putWhole(doc);
    await this.patches.put({ id, base: held.base, head, operations });
    this.known.set(id, doc);
  }

  async delete(id: string): Promise<void> {
    await Promise.all([this.wholes.delete(id), this.patches.delete(id)]);
  }

  private async putWhole(doc: Confirmed): Promise<void> {
    await Promise.all([this.wholes.put(doc), this.patches.delete(doc.id)]);
    this.known.set(doc.id, doc);
  }

  private async find(
    id: string,
  ): Promise<{ doc: Confirmed; base: string; operations: Operation[] } | undefined> {
    const [keys, stored] = await Promise.all([
      this.wholes.where('[id+tag]').between([id, ''], [id, '\uffff']).keys(),
      this.patches.get(id),
    ]);
    const [, base] = textKeys(keys)[0] ?? [];
    if (!base) return undefined;
    const row = stored?.base === base ? stored : undefined;
    if (this.known.get(id)?.tag !== (row?.head.tag ?? base)) await this.load([id]);
    const doc = this.known.get(id);
    return doc && { doc, base, operations: row?.operations ?? [] };
  }

  private async load(ids: string[]): Promise<void> {
    if (!ids.length) return;
    this.keep(...(await Promise.all([this.wholes.bulkGet(ids), this.patches.bulkGet(ids)])));
  }

  private keep(wholes: (Confirmed | undefined)[], rows: (PatchRow | undefined)[]): void {
    const rowOf = new Map(rows.map((row) => [row?.id, row]));
    for (const whole of wholes) {
      if (!whole) continue;
      const row = rowOf.get(whole.id);
      const isPatched = row?.base === whole.tag;
      const doc = isPatched
        ? { ...row.head, data: applyJsonPatch(whole.data, row.operations) }
        : whole;
      this.known.set(doc.id, doc);
    }
  }
}
